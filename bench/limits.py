"""What the machine alone takes for a part of some work. Each gives a `Line` its `limit`."""

from harness import Run, compiled, measure

Limit = tuple[str, float]


def pipe(ours: Run) -> Limit:
    """Also the floor of any command that is too quick or too irregular for a closer one."""
    probe = measure(compiled("fill_pipe.c", ours.output_bytes))
    large = ours.output_bytes > 1 << 20
    return "the pipe" if large else "starting a process and printing", probe.seconds


def memory(words: int, passes: int, what: str) -> Limit:
    return f"memory: {what}", measure(compiled("copy_passes.c", words, passes)).seconds
