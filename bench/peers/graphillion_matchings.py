"""Tilings of a square by monominoes and dominoes, as the matchings of its grid graph."""

import sys
import time

from graphillion import GraphSet

side = int(sys.argv[1])
edges = []
for cell in range(side * side):
    if cell % side < side - 1:
        edges.append((cell, cell + 1))
    if cell + side < side * side:
        edges.append((cell, cell + side))

start = time.perf_counter()
# Row by row is the order with the narrowest frontier.
GraphSet.set_universe(edges, traversal="as-is")
print(GraphSet.matchings().len())
print(f"seconds: {time.perf_counter() - start}", file=sys.stderr)
