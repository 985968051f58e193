"""Domino tilings of three rows by puri's own doubling, in GMP through gmpy2: COLUMNS (even).

The time leaves out starting Python.
"""

import sys
import time

from gmpy2 import mpz


def count(columns: int) -> str:
    low, high = mpz(0), mpz(1)
    for bit in f"{columns // 4:b}":
        middle = (high - low) * (high + low)
        if bit == "1":
            low, high = middle, high * (4 * high - 2 * low)
        else:
            low, high = low * (2 * high - 4 * low), middle
    trace = 4 * high - 2 * low if columns % 4 else 2 * high - 4 * low
    return str(trace * (high - low) - 1)


if __name__ == "__main__":
    start = time.perf_counter()
    print(count(int(sys.argv[1])))
    print(f"seconds: {time.perf_counter() - start}", file=sys.stderr)
