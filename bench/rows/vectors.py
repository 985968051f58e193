"""What AVX-512 gains. On a CPU without it there are no such lines."""

from collections.abc import Iterator
from pathlib import Path

from harness import Line, agree, in_turns, on_avx2, puri, row

# Each board, what its own row adds to its name, and how often to time it.
BOARDS = [
    ("1024x1024", "", 50),
    ("10000x10000", ", printed", 5),
    ("4000x4002", "", 5),
    ("3x100000000", ", printed", 5),
    ("10000x10^18 --mod 1e9+7", "", 25),
]


@row("vectors")
def widths() -> Iterator[Line]:
    if "avx512_vpopcntdq" not in Path("/proc/cpuinfo").read_text():
        return
    for board, remark, turns in BOARDS:
        command = puri(f"tile count {board}")
        ours, peer = in_turns(command, on_avx2(command), turns=turns)
        agree(ours, peer)
        yield Line(f"`tile count {board}`{remark}", ours, "itself with `PURI_SIMD=avx2`", peer)
