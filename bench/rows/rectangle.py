"""Dominoes on rectangles, beside python-flint and GMP."""

from collections.abc import Iterator
from math import gcd, lcm, log2

import limits
from harness import GB, Line, Run, agree, measure, on_avx2, puri, python, row

RESULTANT = "python-flint's resultant"
PRIME = 10**9 + 7
BITS_PER_CELL = 0.4206
PRIME_BITS = 49


def count(arguments: str) -> Run:
    return measure(puri(f"tile count {arguments}"))


def checked(board: str) -> Run:
    """A count that no peer reaches, and that puri's resultant confirms modulo another prime."""
    ours = count(board)
    agree(ours, count(f"{board} --double-check"))
    return ours


def flint(*arguments: int) -> Run:
    return measure(python("rectangle_flint.py", *arguments))


def degrees(side: int) -> dict[int, int]:
    """For each order of the roots of unity, how many roots have it."""
    orders = (d for d in range(3, side + 2) if (side + 1) % d == 0)
    return {d: sum(gcd(k, d) == 1 for k in range(d)) // 2 for d in orders}


def orbit_products(side: int) -> float:
    """One for each pair of roots and each prime of its orbit."""
    roots = degrees(side)
    pairs_by_orbit = sum(roots[d] * roots[e] / 2 * roots[lcm(d, e)] for d in roots for e in roots)
    return pairs_by_orbit * 4 * BITS_PER_CELL / PRIME_BITS


def ladder_products(rows: int, columns: int) -> float:
    """Two for each root, each prime of its order and each bit of half the length."""
    squares = sum(degree**2 for degree in degrees(rows).values())
    return squares * 2 * columns * BITS_PER_CELL / PRIME_BITS * 2 * log2(columns / 2)


def square_limit(side: int, ours: Run, widest: bool = True) -> limits.Limit:
    products = orbit_products(side) + limits.printing_products(ours.output_bytes)
    return limits.modular_products(products, widest)


@row("rectangle-1024")
def small_square() -> Iterator[Line]:
    ours, peer = count("1024x1024"), flint(1024, 1024)
    agree(ours, peer)
    limit = square_limit(1024, ours)
    yield Line("`tile count 1024x1024`", ours, RESULTANT, peer, at_least=50, limit=limit)


@row("rectangle-oblong")
def oblongs() -> Iterator[Line]:
    """The worst case: each side is one less than a prime."""
    ours, peer = count("1020x1030"), flint(1020, 1030)
    agree(ours, peer)
    limit = limits.modular_products(ladder_products(1020, 1030))
    work = "`tile count 1020x1030`"
    yield Line(work, ours, RESULTANT, peer, at_least=50, limit=limit)
    ours, limit = checked("4000x4002"), limits.modular_products(ladder_products(4000, 4002))
    yield Line("`tile count 4000x4002`", ours, limit=limit)


@row("rectangle-2048")
def large_squares() -> Iterator[Line]:
    ours = measure(on_avx2(puri("tile count 2048x2048")))
    peer, limit = flint(2048, 2048), square_limit(2048, ours, widest=False)
    agree(ours, peer)
    work = "`tile count 2048x2048` with `PURI_SIMD=avx2`"
    yield Line(work, ours, RESULTANT, peer, at_least=250, limit=limit)
    ours = checked("10000x10000")
    limit = square_limit(10_000, ours)
    work, beside = "`tile count 10000x10000`, printed", "python-flint on 2048×2048"
    yield Line(work, ours, beside, peer, at_most=0.5, under_bytes=2 * GB, limit=limit)


@row("rectangle-thin")
def thin() -> Iterator[Line]:
    ours, peer = count("3x100000000"), measure(python("rectangle_gmp.py", 10**8))
    agree(ours, peer)
    work, beside = "`tile count 3x100000000`, printed", "the same doubling in gmpy2"
    yield Line(work, ours, beside, peer, at_least=2, limit=limits.printing(ours))


@row("rectangle-modular")
def modular() -> Iterator[Line]:
    for rows, at_least in ((10_000, 3), (100_000, None)):
        arguments = f"{rows}x10^18 --mod 1e9+7"
        ours, peer = count(arguments), flint(rows, 10**18, PRIME)
        agree(ours, peer)
        # Four for each doubling at full length, and at least three for each doubling of the norm.
        transforms = 4 * log2(10**18 / rows) + 3 * log2(rows / 2)
        limit = limits.modular_products(
            transforms * limits.transform_products(1 << rows.bit_length())
        )
        beside = "python-flint, doubling and resultant"
        yield Line(f"`tile count {arguments}`", ours, beside, peer, at_least=at_least, limit=limit)
