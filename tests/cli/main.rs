//! The command, run as a user would run it.

mod gears;
mod strips;
mod support;
mod tilings;
