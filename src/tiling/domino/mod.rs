//! Dominoes on any board.
