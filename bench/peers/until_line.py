"""Times a command as far as its first line that starts with a word: the median of three runs.

Usage: until_line.py WORD COMMAND...
"""

import statistics
import subprocess
import sys
import time


def seconds_until(word: str, command: list[str]) -> float:
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout is not None
        times = [time.perf_counter() - start for line in process.stdout if line.startswith(word)]
    if process.returncode != 0 or not times:
        sys.exit(f"no line starts with {word}, or the command failed")
    return times[0]


median = statistics.median(seconds_until(sys.argv[1], sys.argv[2:]) for _ in range(3))
print(f"seconds: {median}", file=sys.stderr)
