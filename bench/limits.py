"""What the machine alone takes for a part of some work. Each gives a `Line` its `limit`."""

import os
from math import log2
from pathlib import Path

from harness import MB, Run, compiled, measure

Limit = tuple[str, float]

TRANSFORM_PRIMES = 4


def pipe(ours: Run) -> Limit:
    """Also the floor of any command that is too quick or too irregular for a closer one."""
    probe = measure(compiled("fill_pipe.c", ours.output_bytes))
    large = ours.output_bytes > MB
    return "the pipe" if large else "starting a process and printing", probe.seconds


def lines(path: Path) -> Limit:
    return "reading the lines (`wc -l`)", measure(("wc", "-l", str(path))).seconds


def text(path: Path, ours: Run) -> Limit:
    """For a command that turns a long text into another."""
    probe = measure(compiled("scan_numbers.c", path, ours.output_bytes))
    return "reading and writing the text", probe.seconds


def memory(words: int, passes: int, what: str) -> Limit:
    return f"memory: {what}", measure(compiled("copy_passes.c", words, passes)).seconds


def modular_products(count: float, widest: bool = True) -> Limit:
    """On the widest vectors that the CPU has, or else on AVX2."""
    probe = measure(compiled("modular_products.c", round(count), int(widest)))
    return f"{count:.2g} modular products", probe.seconds


def multiply_adds(vectors: float, what: str) -> Limit:
    probe = measure(compiled("multiply_adds.c", round(vectors / (os.cpu_count() or 1))))
    return f"the multiply-adds of {what}", probe.seconds


def transform_products(length: int) -> float:
    return TRANSFORM_PRIMES * length / 2 * log2(length)


def printing_products(digits: int) -> float:
    """Two transforms at each node of the tree, whose leaves have 950 digits."""
    levels = range(int(log2(digits / 950)) + 1)
    return sum(digits / (1900 << level) * 2 * transform_products(64 << level) for level in levels)


def printing(ours: Run) -> Limit:
    """For a command that prints one long number."""
    products, seconds = modular_products(printing_products(ours.output_bytes))
    return f"{products} to print it", seconds
