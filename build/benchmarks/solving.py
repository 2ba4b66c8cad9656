"""Solving against CP-SAT, and reading."""

import json
import os
import subprocess
import sys
import tempfile
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks import peer
from benchmarks.figures import Figure, timed
from engine.formats.fields import ReadError
from engine.formats.notation import code_of, solution_rows
from engine.formats.text import read_puzzles
from engine.generation.rng import Rng
from engine.rules import sums
from engine.rules.puzzle import Mark, Puzzle
from engine.rules.solve import count_solutions

BATCH, TIMES_THE_PEER = 7_000, 15
_FORMS: dict[str, Callable[[Puzzle], str]] = {
    "JSON lines": lambda puzzle: json.dumps({"rows": puzzle.rows, "cols": puzzle.cols}),
    "codes": code_of,
}
# The child reports for itself: a peak that its parent is told of includes the parent's own.
_WITH_PEAK = """
import atexit, sys, game.cli.main
peak = lambda: open("/proc/self/status").read().split("VmHWM:")[1].split()[0]
atexit.register(lambda: print(peak(), file=sys.stderr))
game.cli.main.run()
"""


def published(file: Path) -> Iterator[Figure]:
    entries = [json.loads(line) for line in file.read_text().splitlines()]
    puzzles = [Puzzle(tuple(entry["rows"]), tuple(entry["cols"])) for entry in entries]
    ours, theirs = [], []
    for _ in range(9):
        for remembered in (sums.ruler_tables, sums._scope, sums._shading_facts):
            remembered.cache_clear()
        our_time, counts = timed(lambda: [count_solutions(puzzle) for puzzle in puzzles])
        their_time, pictures = timed(lambda: [peer.only_solution(*puzzle) for puzzle in puzzles])
        found = [
            solution_rows(c.solution or (), p.width) for c, p in zip(counts, puzzles, strict=True)
        ]
        assert found == pictures == [entry["solution"] for entry in entries]
        ours.append(our_time)
        theirs.append(their_time)
    work = f"Solve and prove {len(puzzles)} published puzzles, tables cold"
    yield _against_peer(work, ours, theirs)._replace(target="none", is_met=True)


def batch() -> Iterator[Figure]:
    puzzles = _unique_puzzles(10 * BATCH)
    solve = [sys.executable, "-c", _WITH_PEAK, "solve", "--no-rating", "--json"]
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "puzzles.txt")
        for form, written in _FORMS.items():
            file.write_text("\n".join(map(written, puzzles[:BATCH])))
            ours, theirs = [], []
            for _ in range(3):
                ours += [_run([*solve, str(file)]) for _ in range(3)]
                theirs.append(_run([sys.executable, peer.__file__, str(file)]))
            assert ours[0].solutions == theirs[0].solutions and all(ours[0].solutions)
            work = f"`solve --no-rating --json`, {BATCH:,} puzzles as {form}, whole process"
            yield _against_peer(work, [run.time for run in ours], [run.time for run in theirs])
        file.write_text("\n".join(map(code_of, puzzles)))
        long = _run([*solve, str(file)])
    assert long.solutions[:BATCH] == ours[0].solutions and len(long.solutions) == len(puzzles)
    growth = long.time / median(run.time for run in ours)
    yield Figure(
        "Ten times as many codes",
        f"{growth:.1f}× the time; {long.peak:.0f} MiB against {ours[0].peak:.0f}",
        "linear; flat",
        growth <= 11 and long.peak <= 1.25 * ours[0].peak,
    )


def reading() -> Iterator[Figure]:
    def read(text: str) -> None:
        with suppress(ReadError):
            deque(read_puzzles(text), maxlen=0)

    pieces = (
        "r1.2-c1.2\n",
        "Rows: 1 2\nCols: 1 2\n",
        "1 2|1 2\n",
        '{"rows":[1,2],"cols":[1,2]}',
        "a\n",
        "r1.",
        "1/",
        " ",
        "rows ",
        "rows 3 2 1 ",
        "6 10 10 8 5\n7 6 10 6 8\n",
        "  1 2\n1 . . 3\n2 . . 0\n  1 1\n",
    )
    pairs = [
        [timed(partial(read, piece * (size // len(piece))))[0] for size in (10**6, 10**7)]
        for piece in pieces
    ]
    growth, slowest = max(large / small for small, large in pairs), max(large for _, large in pairs)
    measured = f"at most {growth:.1f}× the time of 1 MB; worst {slowest / 1000:.1f} s"
    work = f"Read or refuse 10 MB of {len(pieces)} kinds of text"
    yield Figure(work, measured, "linear; 5 s", growth <= 15 and slowest <= 5000)


def _against_peer(work: str, ours: Sequence[float], theirs: Sequence[float]) -> Figure:
    ratio = median(theirs) / median(ours)
    measured = f"{ratio:.1f}× CP-SAT ({median(ours):,.0f} ms against {median(theirs):,.0f})"
    return Figure(work, measured, f"{TIMES_THE_PEER}×", ratio >= TIMES_THE_PEER)


def _unique_puzzles(count: int) -> list[Puzzle]:
    """Random shadings whose sums have one solution, a third of each size."""
    rng, puzzles = Rng("batch"), dict[Puzzle, None]()
    while len(puzzles) < count:
        size = 6 + len(puzzles) % 3
        shading = [rng.choice((Mark.SHADED, Mark.CROSSED)) for _ in range(size * size)]
        if count_solutions(puzzle := Puzzle.from_shading(shading, size)).solution:
            puzzles[puzzle] = None
    return list(puzzles)


class _Run(NamedTuple):
    time: float  # of the processor, in milliseconds
    solutions: list[list[str] | None]
    peak: float  # in MiB, if the program gave one


def _run(command: list[str]) -> _Run:
    """With Python's defaults, as an installed program runs: bytecode kept, and output buffered."""
    changed = ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")
    defaults = {name: value for name, value in os.environ.items() if name not in changed}
    with tempfile.TemporaryFile() as output:
        before = os.times()
        done = subprocess.run(
            command, env=defaults, stdout=output, stderr=subprocess.PIPE, check=True
        )
        after = os.times()
        output.seek(0)
        solutions = [json.loads(line)["solution"] for line in output]
    user = after.children_user - before.children_user
    system = after.children_system - before.children_system
    return _Run(1000 * (user + system), solutions, int(done.stderr or 0) / 1024)
