"""Lists the tilings of a rectangle by the twelve pentominoes, with xcover.

Usage: xcover_pentominoes.py ROWS COLUMNS. Only the search is timed: not xcover's
compile step, the making of the options, or the printing of the grids.
"""

import string
import sys
import time

from xcover import covers

Cell = tuple[int, int]
Shape = frozenset[Cell]


def normalised(cells: list[Cell]) -> Shape:
    top, left = min(row for row, _ in cells), min(column for _, column in cells)
    return frozenset((row - top, column - left) for row, column in cells)


def neighbours(cell: Cell) -> list[Cell]:
    row, column = cell
    return [(row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)]


def orientations(shape: Shape) -> frozenset[Shape]:
    signs = [(a, b) for a in (1, -1) for b in (1, -1)]
    flips = [[(a * row, b * column) for row, column in shape] for a, b in signs]
    turned = [[(column, row) for row, column in cells] for cells in flips]
    return frozenset(map(normalised, flips + turned))


def pentominoes() -> list[list[list[Cell]]]:
    shapes = {normalised([(0, 0)])}
    for _ in range(4):
        shapes = {
            normalised([*shape, new])
            for shape in shapes
            for cell in shape
            for new in neighbours(cell)
            if new not in shape
        }
    return sorted(sorted(map(sorted, piece)) for piece in set(map(orientations, shapes)))


def letters(tiles: list[list[Cell]], rows: int, columns: int) -> str:
    grid: dict[Cell, str] = {}
    for tile in sorted(tiles):
        taken = {grid.get(other) for cell in tile for other in neighbours(cell)}
        letter = next(letter for letter in string.ascii_letters if letter not in taken)
        grid.update(dict.fromkeys(tile, letter))
    return "".join("".join(grid[r, c] for c in range(columns)) + "\n" for r in range(rows))


def main(rows: int, columns: int) -> None:
    places = [
        (piece, [(top + row, left + column) for row, column in shape])
        for piece, shapes in enumerate(pentominoes())
        for shape in shapes
        for top in range(rows - max(row for row, _ in shape))
        for left in range(columns - max(column for _, column in shape))
    ]
    options = [[f"piece {piece}", *map(str, cells)] for piece, cells in places]
    list(covers([["warm"], ["up"]]))
    start = time.perf_counter()
    solutions = list(covers(options))
    print(f"seconds: {time.perf_counter() - start}", file=sys.stderr)
    grids = (letters([places[i][1] for i in chosen], rows, columns) for chosen in solutions)
    print("\n".join(grids), end="")


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]))
