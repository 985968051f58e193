use std::array::from_fn;

use rand::RngExt;

use super::*;
use crate::Modulus;
use crate::arith::primes::lane_primes;
use crate::testing::{effort, rng};

/// Checks every operation on two operands, at the largest sizes allowed.
struct Check(Words, Words);

impl Kernel for Check {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) {
        let Self(a, b) = self;
        let moduli = lanes.primes().map(|prime| Modulus::new(prime).unwrap());
        let check = |got, expected: &dyn Fn(Modulus, u64, u64) -> u64| {
            let expected: Words = from_fn(|i| expected(moduli[i], a[i], b[i]));
            assert_eq!(lanes.store(got), expected, "{a:?} {b:?} {moduli:?}");
            let zeros: u32 = (0..LANES).map(|i| u32::from(expected[i] == 0) << i).sum();
            assert_eq!(lanes.zeros(got), zeros);
        };
        let (x, y) = (lanes.load(a), lanes.load(b));
        let sum = lanes.add(x, y);
        let sixteenfold = (0..4).fold(x, |x, _| lanes.add(x, x));
        check(sum, &Modulus::add);
        check(lanes.sub(x, y), &Modulus::sub);
        check(sixteenfold, &|m, a, _| m.mul(a, 16));
        check(lanes.reduce(sixteenfold), &|m, a, _| m.mul(a, 16));
        check(lanes.mul(sum, lanes.neg(sum)), &|m, a, b| {
            m.sub(0, m.pow(a + b, 2))
        });
        check(lanes.pow(sum, b), &|m, a, b| m.pow(a + b, b));
        check(lanes.inverse(x), &|m, a, _| m.inverse(a).unwrap_or(0));
    }
}

#[test]
fn every_back_end_agrees_with_wide_integers() {
    let mut rng = rng(1);
    let mut largest = lane_primes(1);
    let largest: Words = from_fn(|_| largest.next().unwrap());
    for simd in Simd::all() {
        for primes in [largest, [3, 65537, 1_000_000_007, largest[0]]] {
            for _ in 0..effort(2000) {
                let mut operand = || {
                    primes.map(|p| {
                        let near = rng.random_range(0..3);
                        [near, p - 1 - near, p / 2, rng.random_range(0..p)][rng.random_range(0..4)]
                    })
                };
                run(simd, primes, Check(operand(), operand()));
            }
        }
    }
}
