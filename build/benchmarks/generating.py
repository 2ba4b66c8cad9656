"""Measure the making of puzzles, and the finding of hints on them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import timedelta
from functools import partial

from benchmarks.figures import Figure, percentile, timed, within
from engine.generation.generate import RatedPuzzle, generate
from engine.generation.kinds import Kind, offered_kinds
from engine.generation.rng import Rng
from engine.reasoning.hints import find_hint
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Mark
from engine.rules.rulers import TWISTS, Twist
from engine.rules.solve import count_solutions
from game.modes.dailies import CLIMB_BEGINS, make_dated
from game.modes.levels import all_levels, make_level
from game.play.slots import Slot
from game.text.puzzles.names import kind_name

SEEDS = 100
_HINTED_PER_KIND = 10
_LARGE_EXPERT = Kind(9, Tier.EXPERT)


def _class_of(kind: Kind) -> tuple[str, int]:
    """Return the row of the report that the kind belongs to, and its limit in milliseconds."""
    if kind.twist is not Twist.CLASSIC:
        return f"the {kind.twist} twist", 250
    if kind.tier is Tier.EXPERT:
        return ("10×10 Expert", 3000) if kind.size == 10 else ("Expert up to 9×9", 1000)
    if kind.missing_sums:
        return "missing sums", 1000
    return ("Easy to Hard up to 9×9", 100) if kind.size <= 9 else ("Easy to Hard from 10×10", 1000)


def generation() -> Iterator[Figure]:
    classes: dict[tuple[str, int], dict[Kind, list[float]]] = defaultdict(dict)
    for kind in (kind for twist in Twist for kind in offered_kinds(twist)):
        runs = [timed(partial(generate, kind, Rng("benchmark", seed))) for seed in range(SEEDS)]
        assert all(count_solutions(made.puzzle).solution == made.solution for _, made in runs)
        classes[_class_of(kind)][kind] = [time for time, _ in runs]
    for (name, limit), kinds in classes.items():
        at_p95, slowest = max(
            (percentile(times, 95), kind_name(kind)) for kind, times in kinds.items()
        )
        measured = (
            f"{at_p95:,.0f} ms at p95 ({slowest}), worst {max(map(max, kinds.values())):,.0f} ms"
        )
        yield Figure(f"Generate and verify {name}", measured, f"{limit:,} ms", at_p95 <= limit)
    times = classes[_class_of(_LARGE_EXPERT)][_LARGE_EXPERT]
    yield within("Generate and verify 9×9 Expert", times, 95, 250)
    dailies = [Slot.daily(CLIMB_BEGINS + timedelta(days), Tier.HARD) for days in range(SEEDS)]
    times = [timed(partial(make_dated, slot))[0] for slot in dailies]
    yield within("Make a climbing Hard daily", times, 95, 250)


def hints() -> Iterator[Figure]:
    levels = [make_level(slot) for slot in all_levels()]
    times = _hint_times(made for made in levels if made.puzzle.width <= 9)
    yield within(f"A hint, up to 9×9 ({len(times):,} of them)", times, 99, 16)
    kinds = [kind for twist in TWISTS for kind in offered_kinds(twist)]
    # The puzzles are all made first, so that their tables are as cold as a saved game's.
    twisted = [generate(kind, Rng("hints", n)) for n in range(_HINTED_PER_KIND) for kind in kinds]
    times = _hint_times(twisted)
    yield within(f"A hint on a twist ({len(times):,} of them)", times, 99, 16)


def _hint_times(puzzles: Iterable[RatedPuzzle]) -> list[float]:
    times = []
    for puzzle, solution, _ in puzzles:
        marks = puzzle.blank
        while Mark.OPEN in marks:
            time, hint = timed(partial(find_hint, puzzle, marks, solution))
            times.append(time)
            marks = hint.applied_to(marks)
        assert marks == solution
    return times
