"""The commands that make, solve and print puzzles."""

import json
from argparse import Namespace
from collections.abc import Callable, Iterable
from datetime import date
from itertools import islice

from engine.generation.generate import generate_distinct
from engine.generation.kinds import Kind
from engine.generation.rng import Rng
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Puzzle
from engine.rules.solve import Status, count_solutions
from game.cli.errors import UsageError
from game.cli.inputs import Inputs
from game.cli.output import as_json, as_text, with_progress
from game.model.dailies import dailies_of, make_dated
from game.model.phrases import counted
from game.model.sheets import Sheet, SheetOptions
from game.model.verdict import Verdict
from game.services.packs import make_level, packs
from game.services.supply import fresh_id
from game.system.files import write_whole
from game.system.jobs import SEARCH_SECONDS, after

_Listed = tuple[Verdict, str, dict[str, object]]  # with a title for people and fields for JSON


def _list(options: Namespace, puzzles: Iterable[_Listed], total: int, solved: bool = False) -> int:
    status = 0
    for verdict, title, extra in with_progress(puzzles, total):
        if options.json:
            print(json.dumps(extra | as_json(verdict, options.steps)))
        else:
            print(as_text(verdict, title, solved, options.steps))
        status |= verdict.found.status is not Status.UNIQUE
    return status


def _judged(puzzle: Puzzle) -> Verdict:
    return Verdict.reach(puzzle, after(SEARCH_SECONDS))


def _counted(puzzle: Puzzle) -> Verdict:
    return Verdict(puzzle, count_solutions(puzzle, after(SEARCH_SECONDS)))


def generate(options: Namespace) -> int:
    default = None if options.missing_sums else Tier.EASY
    tier = Tier[options.difficulty.upper()] if options.difficulty else default
    kind = Kind(options.size, tier, options.missing_sums)
    rng = Rng(fresh_id() if options.seed is None else options.seed)
    made = islice(generate_distinct(kind, rng), options.count)
    return _list(options, ((Verdict.of(each), "", {}) for each in made), options.count)


def solve(options: Namespace) -> int:
    if options.no_rating and options.steps:
        raise UsageError("--steps needs the rating, so it cannot go with --no-rating.")
    inputs = Inputs(options.puzzles, options.swap)
    inputs.tell_notices()
    judge = _counted if options.no_rating else _judged
    return _list(options, ((judge(puzzle), "", {}) for puzzle in inputs), len(inputs), solved=True)


def daily(options: Namespace) -> int:
    day = options.date or date.today()
    slots = dailies_of(day)
    listed: list[_Listed] = [
        (Verdict.of(make_dated(slot)), f"Daily for {day}", {"date": str(day)}) for slot in slots
    ]
    return _list(options, listed, len(slots))


def levels(options: Namespace) -> int:
    slots = [slot for pack in packs().values() for slot in pack.slots]
    listed: Iterable[_Listed] = (
        (
            Verdict.of(make_level(s)),
            f"{s.title} of {s.group}",
            {"pack": s.group, "level": int(s.item)},
        )
        for s in slots
    )
    return _list(options, listed, len(slots))


def print_sheets(options: Namespace) -> int:
    from game.services.printing import sheets_pdf  # reportlab is slow to import

    inputs = Inputs(options.puzzles, options.swap)
    inputs.tell_notices()
    sheets = [Sheet(verdict) for verdict in with_progress(map(_judged, inputs), len(inputs))]
    per_page = options.per_page or (len(sheets) if len(sheets) <= 2 else 4)
    pdf = sheets_pdf(sheets, SheetOptions(per_page, options.paper, options.solutions))
    write_whole(options.output, pdf, replace=options.force)
    print(f"Wrote {counted(len(sheets), 'puzzle')} to {options.output}")
    flawed = [(n, sheet.verdict) for n, sheet in enumerate(sheets, 1) if not sheet.verdict.rating]
    for number, verdict in flawed:
        print(f"Puzzle {number} has no single solution. {verdict.found.reason}")
    return int(bool(flawed))


COMMANDS: dict[str, Callable[[Namespace], int]] = {
    "generate": generate,
    "solve": solve,
    "daily": daily,
    "levels": levels,
    "print": print_sheets,
}
