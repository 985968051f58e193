//! Gear trains.
