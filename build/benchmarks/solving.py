"""Solving against CP-SAT, and reading."""

import json
import subprocess
import sys
import tempfile
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks import peer
from benchmarks.figures import Figure, timed
from engine.core import table
from engine.formats.fields import ReadError
from engine.formats.notation import code_of, solution_rows
from engine.formats.text import read_puzzles
from engine.generation.rng import Rng
from engine.rules.puzzle import Mark, Puzzle
from engine.rules.solve import count_solutions
from engine.rules.sums import line_deductions, sum_table

BATCH = 7_000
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
        for remembered in (sum_table, line_deductions, table._facts_about):
            remembered.cache_clear()
        our_time, counts = timed(lambda: [count_solutions(puzzle) for puzzle in puzzles])
        their_time, pictures = timed(lambda: [peer.only_solution(*puzzle) for puzzle in puzzles])
        found = [
            solution_rows(c.solution or (), p.width) for c, p in zip(counts, puzzles, strict=True)
        ]
        assert found == pictures == [entry["solution"] for entry in entries]
        ours.append(our_time)
        theirs.append(their_time)
    yield _against_peer(
        f"Solve and prove {len(puzzles)} published puzzles, tables cold", ours, theirs, 15
    )


def batch() -> Iterator[Figure]:
    codes = _unique_codes(10 * BATCH)
    solve = [sys.executable, "-c", _WITH_PEAK, "solve", "--no-rating", "--json"]
    with tempfile.TemporaryDirectory() as scratch:
        few, many = Path(scratch, "few.txt"), Path(scratch, "many.txt")
        few.write_text("\n".join(codes[:BATCH]))
        many.write_text("\n".join(codes))
        ours = [_run([*solve, str(few)]) for _ in range(5)]
        theirs = _run([sys.executable, peer.__file__, str(few)])
        long_time, long_solutions, long_peak = _run([*solve, str(many)])
    assert ours[0][1] == theirs[1] == long_solutions[:BATCH] and len(long_solutions) == len(codes)
    times, peak = [run[0] for run in ours], ours[0][2]
    yield _against_peer(
        f"`solve --no-rating --json`, {BATCH:,} puzzles, whole process", times, [theirs[0]], 12
    )
    growth = long_time / median(times)
    yield Figure(
        "The same with ten times as many",
        f"{growth:.1f}× the time; {long_peak:.0f} MiB against {peak:.0f}",
        "linear; flat",
        growth <= 11 and long_peak <= 1.25 * peak,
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


def _against_peer(work: str, ours: Sequence[float], theirs: Sequence[float], wanted: int) -> Figure:
    ratio = median(theirs) / median(ours)
    measured = f"{ratio:.1f}× CP-SAT ({median(ours):,.0f} ms against {median(theirs):,.0f})"
    return Figure(work, measured, f"{wanted}×", ratio >= wanted)


def _unique_codes(count: int) -> list[str]:
    """Random shadings whose sums have one solution, a third of each size."""
    rng, codes = Rng("batch"), dict[str, None]()
    while len(codes) < count:
        size = 6 + len(codes) % 3
        shading = [rng.choice((Mark.SHADED, Mark.CROSSED)) for _ in range(size * size)]
        if count_solutions(puzzle := Puzzle.from_shading(shading, size)).solution:
            codes[code_of(puzzle)] = None
    return list(codes)


def _run(command: list[str]) -> tuple[float, list[list[str]], float]:
    """Milliseconds, the solutions printed, and the peak in MiB if the program gave one."""
    with tempfile.TemporaryFile() as output:
        time, done = timed(
            lambda: subprocess.run(command, stdout=output, stderr=subprocess.PIPE, check=True)
        )
        output.seek(0)
        return time, [json.loads(line)["solution"] for line in output], int(done.stderr or 0) / 1024
