//! Arithmetic that the engines share.

pub(crate) mod big;
pub(crate) mod crt;
pub(crate) mod determinant;
pub(crate) mod lanes;
mod modulus;
mod montgomery;
mod natural;
mod ntt;
pub(crate) mod polynomial;
pub(crate) mod primes;
pub(crate) mod random;
pub(crate) mod recurrence;
pub(crate) mod threads;

pub use modulus::Modulus;
pub use natural::{Integer, Natural};

/// The big integers of the inside. They never cross the public API.
pub(crate) type Big = malachite_nz::natural::Natural;
pub(crate) type SignedBig = malachite_nz::integer::Integer;
