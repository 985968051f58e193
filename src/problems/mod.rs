//! The problems.
