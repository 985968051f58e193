"""Domino tilings of the board in a file, as FLINT's determinant of its Kasteleyn matrix."""

import sys
import time
from pathlib import Path

from flint import fmpz_mat

lines = Path(sys.argv[1]).read_text().splitlines()
cells = [(y, x) for y, line in enumerate(lines) for x, mark in enumerate(line) if mark == "#"]
whites = [cell for cell in cells if sum(cell) % 2 == 0]
blacks = {cell: index for index, cell in enumerate(c for c in cells if sum(c) % 2 == 1)}

matrix = fmpz_mat(len(whites), len(blacks))
for row, (y, x) in enumerate(whites):
    for other in ((y - 1, x), (y, x - 1), (y, x + 1), (y + 1, x)):
        if other in blacks:
            left_of_upper = 0 if other[0] == y else lines[min(y, other[0])][:x].count("#")
            matrix[row, blacks[other]] = (-1) ** left_of_upper

start = time.perf_counter()
print(abs(matrix.det()))
print(f"seconds: {time.perf_counter() - start}", file=sys.stderr)
