//! Arithmetic modulo four primes at once, one in each vector lane.
//!
//! An algorithm is written once, as a [`Kernel`] over the [`Lanes`] trait, and [`run`] gives it
//! the back end that the CPU has. The tests hold each back end to `u128` arithmetic at the
//! edges of the ranges below.
//!
//! # Sizes
//!
//! A residue is a signed representative, and is reduced only by multiplying. Its *size* is its
//! magnitude over the prime, and callers keep track of it:
//!
//! | Operation | Needs | Gives |
//! |---|---|---|
//! | `load`, `constant` | | at most 1 |
//! | `add`, `sub` | a sum of sizes of at most 16 | that sum |
//! | `mul` | a product of sizes `s` of at most 4 | at most 1/2 + `s`/8, so at most 1 |
//! | `reduce` | at most 16 | a hair over 1/2 |
//! | `store`, `zeros` | at most 16 | |
//!
//! # Inlining
//!
//! Vector instructions exist only in code that is inlined into [`run`] or [`Lanes::enter`].
//! Mark [`Kernel::run`] and each function that it calls `#[inline(always)]`, and prefer `for`
//! loops to closures. Code that is not inlined is still right, but many times slower.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod buffer;
mod portable;
#[cfg(test)]
mod tests;
mod unity;

use crate::context::Simd;
pub(crate) use buffer::Buffer;
pub(crate) use unity::root_of_unity;

/// How many primes are worked on at once.
pub(crate) const LANES: usize = 4;

/// Every prime in a lane is odd and below 2 to this power.
pub(crate) const PRIME_BITS: u32 = 49;

/// One number for each lane.
pub(crate) type Words = [u64; LANES];

/// Four primes, and arithmetic modulo each. See the module for the sizes that operands may have.
pub(crate) trait Lanes: Copy + Send + Sync {
    /// A residue in each lane: 32 bytes, which are all zero for the residue 0.
    type Residues: bytemuck::Pod + Send + Sync;

    /// Runs `work`, an `#[inline(always)]` closure, with this back end's instructions. This is
    /// the way back in from a recursive function or another thread.
    fn enter<T>(self, work: impl FnOnce() -> T) -> T;

    fn primes(self) -> Words;

    /// Takes numbers that are below their primes.
    fn load(self, values: Words) -> Self::Residues;

    /// The least residues that are not negative.
    fn store(self, a: Self::Residues) -> Words;

    fn add(self, a: Self::Residues, b: Self::Residues) -> Self::Residues;

    fn sub(self, a: Self::Residues, b: Self::Residues) -> Self::Residues;

    fn mul(self, a: Self::Residues, b: Self::Residues) -> Self::Residues;

    fn reduce(self, a: Self::Residues) -> Self::Residues;

    /// `a` in the lanes whose word has its top bit set, and `b` in the others.
    fn select(self, signs: Words, a: Self::Residues, b: Self::Residues) -> Self::Residues;

    /// Bit `i` says whether lane `i` is a multiple of its prime.
    fn zeros(self, a: Self::Residues) -> u32;

    #[inline(always)]
    fn zero(self) -> Self::Residues {
        bytemuck::Zeroable::zeroed()
    }

    /// The same number, which is below every prime, in each lane.
    #[inline(always)]
    fn constant(self, value: u64) -> Self::Residues {
        self.load([value; LANES])
    }

    #[inline(always)]
    fn neg(self, a: Self::Residues) -> Self::Residues {
        self.sub(self.zero(), a)
    }

    /// The product of residues of size at most 2.
    #[inline(always)]
    fn product<const N: usize>(self, factors: [Self::Residues; N]) -> Self::Residues {
        let mut product = factors[0];
        for &factor in &factors[1..] {
            product = self.mul(product, factor);
        }
        product
    }

    /// Raises each lane, of size at most 2, to its own exponent.
    #[inline(always)]
    fn pow(self, mut base: Self::Residues, exponents: Words) -> Self::Residues {
        let all = exponents.iter().fold(0, |all, exponent| all | exponent);
        let mut power = self.constant(1);
        for bit in 0..u64::BITS - all.leading_zeros() {
            let signs = exponents.map(|exponent| exponent << (63 - bit));
            power = self.select(signs, self.mul(power, base), power);
            base = self.mul(base, base);
        }
        power
    }

    /// The inverse of each lane, of size at most 2, with 0 for 0. It takes as long as a few
    /// hundred independent products.
    #[inline(always)]
    fn inverse(self, a: Self::Residues) -> Self::Residues {
        self.pow(a, self.primes().map(|prime| prime - 2))
    }
}

/// An algorithm that works on any back end.
pub(crate) trait Kernel {
    type Output;

    /// Implementations are `#[inline(always)]`.
    fn run<L: Lanes>(self, lanes: L) -> Self::Output;
}

/// Runs `kernel` modulo `primes`, which need not differ, with the vector code `simd`.
pub(crate) fn run<K: Kernel>(simd: Simd, primes: Words, kernel: K) -> K::Output {
    debug_assert!(primes.iter().all(|p| p % 2 == 1 && p >> PRIME_BITS == 0));
    match simd {
        #[cfg(target_arch = "x86_64")]
        Simd::Avx2 if let Some(lanes) = avx2::Avx2::new(primes) => lanes.enter(
            #[inline(always)]
            move || kernel.run(lanes),
        ),
        _ => kernel.run(portable::Portable::new(primes)),
    }
}
