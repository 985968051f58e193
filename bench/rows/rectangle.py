"""Dominoes on rectangles, beside python-flint and GMP."""

from collections.abc import Iterator
from math import gcd, lcm, log2

from harness import GB, Line, Run, agree, compiled, measure, puri, python, require, row, shell

RESULTANT = "python-flint's resultant"
PRIME = 10**9 + 7
BITS_PER_CELL = 0.4206
PRIME_BITS = 49
LANES = 4


def count(arguments: str) -> Run:
    return measure(puri(f"tile count {arguments}"))


def checked(board: str) -> Run:
    """A count that no peer reaches, and that puri's resultant confirms modulo another prime."""
    ours = count(board)
    agree(ours, count(f"{board} --double-check"))
    return ours


def flint(*arguments: int) -> Run:
    return measure(python("rectangle_flint.py", *arguments))


def multiplier(products: float) -> tuple[str, float]:
    probe = measure(compiled("modular_products.c", round(products)))
    return f"{products:.2g} modular products", probe.seconds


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


def transform_products(length: int) -> float:
    return LANES * length / 2 * log2(length)


def printing_products(digits: int) -> float:
    """Two transforms at each node of the tree, whose leaves have 950 digits."""
    levels = range(int(log2(digits / 950)) + 1)
    return sum(digits / (1900 << level) * 2 * transform_products(64 << level) for level in levels)


@row("rectangle-1024")
def small_square() -> Iterator[Line]:
    ours, peer = count("1024x1024"), flint(1024, 1024)
    agree(ours, peer)
    limit = multiplier(orbit_products(1024))
    yield Line("`tile count 1024x1024`", ours, RESULTANT, peer, at_least=50, limit=limit)


@row("rectangle-oblong")
def oblongs() -> Iterator[Line]:
    ours, peer = count("1020x1030"), flint(1020, 1030)
    agree(ours, peer)
    limit = multiplier(ladder_products(1020, 1030))
    work = "`tile count 1020x1030`, where both sides plus one are prime"
    yield Line(work, ours, RESULTANT, peer, at_least=50, limit=limit)
    ours, limit = checked("4000x4002"), multiplier(ladder_products(4000, 4002))
    yield Line("`tile count 4000x4002`, likewise", ours, limit=limit)


@row("rectangle-2048")
def large_squares() -> Iterator[Line]:
    ours = measure(("env", "PURI_SIMD=avx2", *puri("tile count 2048x2048")))
    peer, limit = flint(2048, 2048), multiplier(orbit_products(2048))
    agree(ours, peer)
    yield Line("`tile count 2048x2048`", ours, RESULTANT, peer, at_least=250, limit=limit)
    ours = checked("10000x10000")
    limit = multiplier(orbit_products(10_000) + printing_products(ours.output_bytes))
    work, beside = "`tile count 10000x10000`, printed", "python-flint on 2048×2048"
    yield Line(work, ours, beside, peer, at_most=0.5, under_bytes=2 * GB, limit=limit)


@row("rectangle-thin")
def thin() -> Iterator[Line]:
    ours, peer = count("3x100000000"), measure(python("rectangle_gmp.py", 10**8))
    agree(ours, peer)
    products, seconds = multiplier(printing_products(ours.output_bytes))
    work, beside = "`tile count 3x100000000`, printed", "the same doubling in gmpy2"
    yield Line(work, ours, beside, peer, at_least=2, limit=(f"{products} to print it", seconds))


@row("rectangle-modular")
def modular() -> Iterator[Line]:
    for rows, at_least in ((10_000, 3), (100_000, None)):
        arguments = f"{rows}x10^18 --mod 1e9+7"
        ours, peer = count(arguments), flint(rows, 10**18, PRIME)
        agree(ours, peer)
        # Four for each doubling at full length, and at least three for each doubling of the norm.
        transforms = 4 * log2(10**18 / rows) + 3 * log2(rows / 2)
        limit = multiplier(transforms * transform_products(1 << rows.bit_length()))
        beside = "python-flint, doubling and resultant"
        yield Line(f"`tile count {arguments}`", ours, beside, peer, at_least=at_least, limit=limit)


@row("rectangle-threads")
def threads() -> Iterator[Line]:
    for board in ("6000x6000", "2048x2050"):
        one = puri(f"tile count {board} --threads 1")
        ours, alone = count(f"{board} --threads 2"), measure(one)
        agree(ours, alone)
        peer = measure(shell("{} & {}; wait", one, one))
        require(peer.output_bytes == 2 * ours.output_bytes, "a one-thread run failed")
        work, beside = f"`tile count {board}`, two threads", "two one-thread runs side by side"
        yield Line(work, ours, beside, peer, at_least=1.7)
