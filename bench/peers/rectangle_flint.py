"""Domino tilings of a rectangle as a resultant, in python-flint: ROWS COLUMNS [PRIME].

The count is the resultant of P, whose roots are 4 cos^2(pi j / (rows + 1)), and Q, which is made of
the polynomials U(k + 1) = (y + 2) U(k) - U(k - 1). The time leaves out starting Python.
"""

import sys
import time

from flint import fmpz_poly, nmod_poly


def roots_polynomial(rows: int) -> fmpz_poly:
    coefficients = [1]
    for k in range(rows // 2):
        top = rows - 2 * k
        coefficients.append(-coefficients[-1] * top * (top - 1) // ((k + 1) * (rows - k)))
    return fmpz_poly(coefficients[::-1])


def exact(rows: int, columns: int) -> str:
    t, low, high = fmpz_poly([2, 1]), fmpz_poly([]), fmpz_poly([1])
    for _ in range(columns // 2):
        low, high = high, t * high - low
    return str(roots_polynomial(rows).resultant(high if columns % 2 else high - low))


def modular(rows: int, columns: int, prime: int) -> str:
    p = nmod_poly([int(c) % prime for c in roots_polynomial(rows).coeffs()], prime)
    t, low, high = nmod_poly([2, 1], prime), nmod_poly([], prime), nmod_poly([1], prime)
    for bit in f"{columns // 2:b}":
        middle = (high - low) * (high + low) % p
        if bit == "1":
            low, high = middle, high * (t * high - 2 * low) % p
        else:
            low, high = low * (2 * high - t * low) % p, middle
    return str(p.resultant(high if columns % 2 else high - low))


if __name__ == "__main__":
    rows, columns, *prime = map(int, sys.argv[1:])
    start = time.perf_counter()
    print(modular(rows, columns, prime[0]) if prime else exact(rows, columns))
    print(f"seconds: {time.perf_counter() - start}", file=sys.stderr)
