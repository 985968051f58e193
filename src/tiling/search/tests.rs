//! Each search against brute force.
