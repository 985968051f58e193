//! The command, run as a user would run it.

mod gears;
mod judge;
mod problems;
mod strips;
mod support;
mod tilings;
