"""Measure solving against CP-SAT, its memory, and the reading of long texts."""

import json
import os
import subprocess
import sys
import tempfile
import tracemalloc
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
from engine.generation.draw_rulers import draw_ruler
from engine.generation.rng import Rng
from engine.rules import sums
from engine.rules.puzzle import LARGEST_SIDE, Mark, Puzzle
from engine.rules.rulers import LARGEST_WEIGHT, TWISTS, Twist
from engine.rules.solve import count_solutions

BATCH, WILD_BATCH = 7_000, 10_000
TIMES_THE_PEER, TWISTS_TIMES_THE_PEER = 15, 10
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
_SOLVE = [sys.executable, "-c", _WITH_PEAK, "solve", "--json"]
_FLAT = 1.25  # how much more memory ten times the work may take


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
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "puzzles.txt")
        yield from _classic_batch(file)
        yield _twist_batch(file)
        yield _wild_memory(file)
    yield _largest_tables()


def _classic_batch(file: Path) -> Iterator[Figure]:
    puzzles = _unique_puzzles(10 * BATCH)
    files = [file.with_stem(form) for form in _FORMS]
    for each, written in zip(files, _FORMS.values(), strict=True):
        each.write_text("\n".join(map(written, puzzles[:BATCH])))
    *by_form, theirs = _race(*files)
    for form, ours in zip(_FORMS, by_form, strict=True):
        work = f"`solve --no-rating --json`, {BATCH:,} puzzles as {form}, whole process"
        yield _against_peer(work, [run.time for run in ours], [run.time for run in theirs])
    file.write_text("\n".join(map(code_of, puzzles)))
    long = _run([*_SOLVE, "--no-rating", str(file)])
    assert long.solutions[:BATCH] == ours[0].solutions and len(long.solutions) == len(puzzles)
    growth = long.time / median(run.time for run in ours)
    yield Figure(
        "Ten times as many codes",
        f"{growth:.1f}× the time; {long.peak:.0f} MiB against {ours[0].peak:.0f}",
        "linear; flat",
        growth <= 11 and long.peak <= _FLAT * ours[0].peak,
    )


def _twist_batch(file: Path) -> Figure:
    file.write_text("\n".join(map(code_of, _unique_puzzles(BATCH, TWISTS))))
    ours, theirs = ([run.time for run in runs] for runs in _race(file))
    work = f"`solve --no-rating --json`, {BATCH:,} codes of the six twists, whole process"
    return _against_peer(work, ours, theirs, TWISTS_TIMES_THE_PEER)


def _wild_memory(file: Path) -> Figure:
    """Rate the puzzles as well, so that the techniques' caches are filled along with the tables."""
    codes, peaks = list(map(code_of, _unique_puzzles(WILD_BATCH, [Twist.WILD]))), []
    for count in (WILD_BATCH // 10, WILD_BATCH):
        file.write_text("\n".join(codes[:count]))
        peaks.append(_run([*_SOLVE, str(file)]).peak)
    few, many = peaks
    measured = f"{many:.0f} MiB against {few:.0f} for a tenth of them"
    work = f"Solve and rate {WILD_BATCH:,} wild puzzles"
    return Figure(work, measured, "flat", many <= _FLAT * few)


def _largest_tables() -> Figure:
    rng, sizes = Rng("largest"), range(1, LARGEST_WEIGHT + 1)

    def set_up() -> float:
        across, down = (
            tuple(size * rng.choice((1, -1)) for size in rng.shuffled(sizes)[:LARGEST_SIDE])
            for _ in range(2)
        )
        puzzle = Puzzle.from_shading(_shading(LARGEST_SIDE, rng), LARGEST_SIDE, across, down)
        return timed(partial(sums.network_of, puzzle))[0]

    slowest = max(set_up() for _ in range(20))
    tracemalloc.start()
    set_up()
    size = tracemalloc.get_traced_memory()[1] / 2**20
    tracemalloc.stop()
    work = f"Set up a {LARGEST_SIDE}×{LARGEST_SIDE} with weights up to ±{LARGEST_WEIGHT}"
    measured = f"worst {slowest:.0f} ms; {size:.1f} MiB"
    return Figure(work, measured, "100 ms; 10 MiB", slowest <= 100 and size <= 10)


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


def _against_peer(
    work: str, ours: Sequence[float], theirs: Sequence[float], target: int = TIMES_THE_PEER
) -> Figure:
    ratio = median(theirs) / median(ours)
    measured = f"{ratio:.1f}× CP-SAT ({median(ours):,.0f} ms against {median(theirs):,.0f})"
    return Figure(work, measured, f"{target}×", ratio >= target)


def _unique_puzzles(count: int, twists: Sequence[Twist] = (Twist.CLASSIC,)) -> list[Puzzle]:
    """Draw puzzles with one solution, taking 6×6, 7×7 and 8×8 of each twist in turn."""
    rng, puzzles = Rng("batch"), dict[Puzzle, None]()
    while len(puzzles) < count:
        size, twist = 6 + len(puzzles) % 3, twists[len(puzzles) // 3 % len(twists)]
        across, down = (draw_ruler(twist, size, rng) for _ in range(2))
        puzzle = Puzzle.from_shading(_shading(size, rng), size, across, down)
        if count_solutions(puzzle).solution:
            puzzles[puzzle] = None
    return list(puzzles)


def _shading(size: int, rng: Rng) -> list[Mark]:
    return [rng.choice((Mark.SHADED, Mark.CROSSED)) for _ in range(size * size)]


class _Run(NamedTuple):
    time: float  # of the processor, in milliseconds
    solutions: list[list[str] | None]
    peak: float  # in MiB, if the program gave one


def _race(*files: Path) -> list[list[_Run]]:
    """List the game's runs on each file of the same puzzles, and lastly the peer's on the first."""
    ours, theirs = {file: list[_Run]() for file in files}, []
    for _ in range(3):
        for file in files * 3:
            ours[file].append(_run([*_SOLVE, "--no-rating", str(file)]))
        theirs.append(_run([sys.executable, peer.__file__, str(files[0])]))
    assert all(runs[0].solutions == theirs[0].solutions for runs in ours.values())
    assert all(theirs[0].solutions)
    return [*ours.values(), theirs]


def _run(command: list[str]) -> _Run:
    """Run a program as it runs once installed: with bytecode kept, and output buffered."""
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
