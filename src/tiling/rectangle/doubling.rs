//! Q(t) and its norm in any ring that has the roots of unity, without one division.
//!
//! The pair Uₖ, Uₖ₊₁ doubles its index in two products, so Q takes 2·log₂ n of them. The norm is
//! the product of all conjugates, and conjugating is cheap. So along each generator g of the
//! automorphisms, the product of 2j conjugates is that of j times its own image under gʲ, and
//! the norm of degree h takes at most 2·log₂ h products.

use super::cyclotomic::generators;
use crate::arith::threads::join_if;
use crate::{Context, Modulus, Result};

/// Polynomials in x + 1/x, for a root of unity x.
pub(super) trait Ring: Sync {
    type Element: Clone + Send + Sync;
    type Integer;

    /// 0 or 1.
    fn constant(&self, value: u8) -> Self::Element;
    fn add(&self, a: &Self::Element, b: &Self::Element) -> Self::Element;
    fn sub(&self, a: &Self::Element, b: &Self::Element) -> Self::Element;
    fn mul(&self, a: &Self::Element, b: &Self::Element) -> Self::Element;
    fn times_t(&self, a: &Self::Element) -> Self::Element;

    /// `a` with xᵍ in place of x.
    fn conjugate(&self, a: &Self::Element, g: u64) -> Self::Element;

    /// The value of `a·b` at a root of exact order, where it is known to be an integer.
    fn integer_product(&self, a: &Self::Element, b: &Self::Element) -> Self::Integer;
}

/// Q(t) for a length of `n`.
pub(super) fn evaluate<R: Ring>(ring: &R, n: u64, context: &Context) -> Result<R::Element> {
    // With a = Uⱼ and b = Uⱼ₊₁, these are wʲ + w⁻ʲ and the next such, where t = w + 1/w.
    let trace = |a: &_, b: &_| ring.sub(&ring.add(b, b), &ring.times_t(a));
    let next_trace = |a: &_, b: &_| ring.sub(&ring.times_t(b), &ring.add(a, a));
    // U₂ⱼ, U₂ⱼ₊₁ and U₂ⱼ₊₂.
    let doubled = |a: &_, b: &_, offset: u64| match offset {
        0 => ring.mul(a, &trace(a, b)),
        1 => ring.mul(&ring.sub(b, a), &ring.add(b, a)),
        _ => ring.mul(b, &next_trace(a, b)),
    };
    let (mut a, mut b) = (ring.constant(0), ring.constant(1));
    let steps = u64::from(u64::BITS - (n / 4).leading_zeros());
    for step in 0..steps {
        context.step("doubling", step, steps + 1)?;
        let bit = (n / 4) >> (steps - 1 - step) & 1;
        (a, b) = join_if(true, || doubled(&a, &b, bit), || doubled(&a, &b, bit + 1));
    }
    // The last doubling is the dearest, and Q needs only one product of it.
    let less_one = |trace| ring.sub(&ring.mul(&trace, &ring.sub(&b, &a)), &ring.constant(1));
    Ok(match n % 4 {
        0 => less_one(trace(&a, &b)),
        1 => doubled(&a, &b, 1),
        2 => less_one(next_trace(&a, &b)),
        _ => doubled(&a, &b, 2),
    })
}

/// The product of the values of `element` at the roots of exact order `d`, the ring's order.
pub(super) fn norm<R: Ring>(
    ring: &R,
    d: u64,
    mut element: R::Element,
    context: &Context,
) -> Result<R::Integer> {
    let exponents = Modulus::new(d)?;
    // The last product is left undone, since only one coefficient of it is needed.
    let mut pending: Option<R::Element> = None;
    let settle = |element, pending: Option<_>| match pending {
        Some(pending) => ring.mul(&element, &pending),
        None => element,
    };
    for (g, index) in generators(d) {
        let single = settle(element, pending.take());
        let mut count = 1;
        element = single.clone();
        for bit in (0..index.ilog2()).rev() {
            context.check_cancelled()?;
            element = settle(element, pending.take());
            let mut next = ring.conjugate(&element, exponents.pow(g, count));
            count *= 2;
            if index >> bit & 1 == 1 {
                next = ring.mul(&next, &ring.conjugate(&single, exponents.pow(g, count)));
                count += 1;
            }
            pending = Some(next);
        }
    }
    Ok(ring.integer_product(&element, &pending.unwrap_or_else(|| ring.constant(1))))
}
