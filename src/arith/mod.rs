//! Arithmetic that the engines share.

mod modulus;
mod natural;

pub use modulus::Modulus;
pub use natural::{Integer, Natural};

/// The big integers of the inside. They never cross the public API.
pub(crate) type Big = malachite_nz::natural::Natural;
pub(crate) type SignedBig = malachite_nz::integer::Integer;
