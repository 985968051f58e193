"""The judge, the checker, and the start-up of `solve`."""

import json
from collections.abc import Iterator

from harness import ROOT, WORK, Line, compiled, data, measure, puri, require, row

SAMPLES = ROOT / "samples"
SOLUTIONS = ROOT / "tests" / "solutions"

SAMPLE_ANSWERS = {
    "jungol-1405": "3\n1 : A->B\n2 : A->D\n1 : B->D\n",
    "programmers-12902": "11\n",
    "boj-14891": "7\n",
}


@row("solve-start-up")
def start_up() -> Iterator[Line]:
    empty = measure(compiled("empty.rs"))
    for problem, answer in SAMPLE_ANSWERS.items():
        ours = measure(puri(f"solve {problem}", SAMPLES / f"{problem}.in"))
        require(ours.text == answer, f"the sample of {problem} gave {ours.text!r}")
        work = f"`solve {problem}`, its sample"
        yield Line(work, ours, "an empty Rust program", empty, within_ms=1)


@row("judge-accepted")
def accepted() -> Iterator[Line]:
    """The whole command is timed, with the sanitizers' build and runs that follow the verdict."""
    for problem in SAMPLE_ANSWERS:
        source = SOLUTIONS / problem / "right.cpp"
        ours = measure(puri(f"judge --json {problem}", source))
        require(json.loads(ours.text)["verdict"] == "accepted", f"{source} was not accepted")
        alone = measure(("g++", "-O2", "-std=gnu++17", str(source), "-o", str(WORK / "right")))
        work = f"`judge {problem}`, a right C++ solution"
        yield Line(work, ours, "compiling it", alone, within_ms=2000)


@row("judge-hang")
def hang() -> Iterator[Line]:
    for language, source in [
        ("C++", SAMPLES / "gears.cpp"),
        ("Python", SOLUTIONS / "boj-14891" / "no-break.py"),
    ]:
        ours = measure(puri("judge --json boj-14891", source), exit_code=1)
        report = json.loads(ours.text)
        require(report["verdict"] == "time-limit", f"{source} did not hang")
        require(report["failure"]["input"].splitlines()[4] == "1", "more than one command is left")
        work = f"`judge boj-14891`, a {language} hang shrunk to one command"
        yield Line(work, ours, within_ms=15_000)


@row("check-moves")
def check_moves() -> Iterator[Line]:
    printed = measure(compiled("hanoi_pairs.c", 20))
    files = data("disks.in", lambda: "20\n"), data("moves.out", lambda: printed.text)
    ours = measure(puri("check boj-11729", *files))
    require(ours.text == "accepted\n", "the textbook moves were not accepted")
    limit = ("reading the lines (`wc -l`)", measure(("wc", "-l", str(files[1]))).seconds)
    work = "`check boj-11729`, 2^20 − 1 moves"
    yield Line(work, ours, "`printf` of them", printed, at_least=1, limit=limit)
