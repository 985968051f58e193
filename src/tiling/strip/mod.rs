//! Strips.
