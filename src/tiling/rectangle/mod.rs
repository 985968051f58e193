//! Dominoes on rectangles.
