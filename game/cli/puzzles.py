"""These commands make, solve, list and print puzzles."""

import os
from argparse import Namespace
from collections.abc import Callable, Iterable
from datetime import date
from itertools import islice

from engine.generation.generate import generate_distinct
from engine.generation.kinds import Kind
from engine.generation.rng import Rng
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Puzzle
from engine.rules.rulers import Twist
from engine.rules.solve import Status, count_solutions
from game.cli.errors import UsageError
from game.cli.inputs import Inputs
from game.cli.output import as_json, as_text, json_line, with_progress
from game.modes.arcade.rules import DAILY_RUSH
from game.modes.dailies import dailies_of, make_dated
from game.modes.journey.chapters import chapter_of
from game.modes.journey.murals import Mural, murals
from game.modes.journey.stations import Station, stations
from game.modes.levels import Pack, all_levels, packs
from game.modes.studio.gift import plain_text
from game.modes.verdict import Verdict
from game.play.slots import Slot
from game.progress.languages import ENGLISH
from game.system.files import write_together
from game.system.jobs import SEARCH_SECONDS, stop_after
from game.system.paper.sheets import Sheet, SheetOptions, answers_on, answers_warning, sheets_pdf
from game.system.paper.title import Title
from game.text.formats import dotted, sentences
from game.text.messages import say, say_count, using_language
from game.text.modes.journey import chapter_title, picture_name
from game.text.modes.mosaics import mural_name
from game.text.modes.titles import pack_title, titles_of
from game.text.puzzles.verdicts import why_not_unique

_NO_SINGLE_SOLUTION = 1  # This is an exit status.
_RUSH_BOARDS = 30
_Listed = tuple[Verdict, str, dict[str, object]]  # The title is for people, the fields for JSON.


def _list(options: Namespace, puzzles: Iterable[_Listed], total: int, solved: bool = False) -> int:
    status = 0
    for verdict, title, extra in with_progress(puzzles, total):
        if options.json:
            print(json_line(extra | as_json(verdict, options.steps)))
        else:
            print(as_text(verdict, title, solved, options.steps))
        if verdict.found.status is not Status.UNIQUE:
            status = _NO_SINGLE_SOLUTION
    return status


def _judged(puzzle: Puzzle) -> Verdict:
    return Verdict.work_out(puzzle, stop_after(SEARCH_SECONDS))


def _counted(puzzle: Puzzle) -> Verdict:
    return Verdict(puzzle, count_solutions(puzzle, stop_after(SEARCH_SECONDS)))


def generate(options: Namespace) -> int:
    default = None if options.missing_sums else Tier.EASY
    tier = Tier[options.difficulty.upper()] if options.difficulty else default
    kind = Kind(options.size, tier, options.missing_sums, Twist(options.weights))
    rng = Rng(os.urandom(12).hex() if options.seed is None else options.seed)
    made = islice(generate_distinct(kind, rng), options.count)
    return _list(options, ((Verdict.of(each), "", {}) for each in made), options.count)


def solve(options: Namespace) -> int:
    if options.no_rating and options.steps:
        raise UsageError(say("--steps needs the rating, so it cannot go with --no-rating."))
    inputs = Inputs(options.puzzles, options.swap)
    inputs.tell_notices()
    judge = _counted if options.no_rating else _judged
    return _list(options, ((judge(puzzle), "", {}) for puzzle in inputs), len(inputs), solved=True)


def daily(options: Namespace) -> int:
    day = options.date or date.today()
    if options.rush + options.weekly + options.monthly > 1:
        raise UsageError(say("Give only one of --rush, --weekly and --monthly."))
    if options.weekly or options.monthly:
        slot = Slot.weekly(day) if options.weekly else Slot.monthly(day)
        titles = titles_of(slot)
        title = dotted(titles.puzzle, titles.period)
        return _list(options, [(Verdict.of(make_dated(slot)), title, {"date": str(slot.day)})], 1)
    if options.rush:
        boards = (_daily_rush_board(day, index) for index in range(_RUSH_BOARDS))
        return _list(options, boards, _RUSH_BOARDS)
    slots, title = dailies_of(day), say("Daily for {date}", date=day.isoformat())
    listed: list[_Listed] = [
        (Verdict.of(make_dated(slot)), title, {"date": str(day)}) for slot in slots
    ]
    return _list(options, listed, len(slots))


def _daily_rush_board(day: date, index: int) -> _Listed:
    title = say("Daily Rush for {date}, board {number}", date=day.isoformat(), number=index + 1)
    made = DAILY_RUSH.make_board(day.isoformat(), index)
    return Verdict.of(made), title, {"date": str(day), "board": index + 1}


def levels(options: Namespace) -> int:
    listed = (_level(pack, slot) for pack in packs().values() for slot in pack.slots)
    return _list(options, listed, len(all_levels()))


def _level(pack: Pack, slot: Slot) -> _Listed:
    number = int(slot.item)
    title = say("Level {number} of {pack}", number=number, pack=pack_title(pack))
    with using_language(ENGLISH):  # Programs know a pack by its English name.
        english = pack_title(pack)
    return Verdict.of(pack.make(slot)), title, {"pack": english, "level": number}


def journey(options: Namespace) -> int:
    return _list(options, map(_station, stations()), len(stations()))


def _station(station: Station) -> _Listed:
    # The title keeps the secret, since a person may be about to solve the board under it.
    chapter = chapter_title(chapter_of(station))
    title = say("{chapter}, picture {number}", chapter=chapter, number=station.number)
    place = {"chapter": station.chapter_number, "picture": station.number}
    return Verdict.of(station.make()), title, {**place, "name": picture_name(station)}


def list_murals(options: Namespace) -> int:
    boards = [(mural, slot) for mural in murals() for slot in mural.slots]
    return _list(options, (_mural_board(*board) for board in boards), len(boards))


def _mural_board(mural: Mural, slot: Slot) -> _Listed:
    piece, titles = mural.boards[slot], titles_of(slot)
    place = {"mural": mural.number, "name": mural_name(mural), "top": piece.top, "left": piece.left}
    return Verdict.of(mural.make(slot)), dotted(titles.place, titles.puzzle, titles.period), place


def print_sheets(options: Namespace) -> int:
    if options.key and os.path.realpath(options.key) == os.path.realpath(options.output):
        raise UsageError(say("--key and --output must name different files."))
    inputs = Inputs(options.puzzles, options.swap)
    inputs.tell_notices()
    sheets = [Sheet(verdict) for verdict in with_progress(map(_judged, inputs), len(inputs))]
    per_page = options.per_page or (len(sheets) if len(sheets) <= 2 else 4)
    layout = SheetOptions(per_page, options.paper, options.solutions, title=_title(options.title))
    files = {options.output: sheets_pdf(sheets, layout)}
    if options.key:
        from game.system.paper.key import key_pdf  # reportlab is slow to import.

        numbered = {f"{number}.": sheet.verdict for number, sheet in enumerate(sheets, 1)}
        files[options.key] = key_pdf(numbered, layout)
    write_together(files, replace=options.force)
    print(
        say_count(
            "Wrote {count} puzzle to {path}",
            "Wrote {count} puzzles to {path}",
            len(sheets),
            path=options.output,
        )
    )
    if options.key:
        print(say("Wrote the key to {path}", path=options.key))
    if (options.solutions or options.key) and (answers := answers_on(sheets)):
        from game.cli.progress import open_saves  # the other commands start sooner without it

        with open_saves() as saves:
            saves.note_answers_shown(answers)
        print(answers_warning())
    flawed = [(n, sheet.verdict) for n, sheet in enumerate(sheets, 1) if not sheet.verdict.rating]
    for number, verdict in flawed:
        flaw = say("Puzzle {number} has no single solution.", number=number)
        print(sentences(flaw, why_not_unique(verdict)))
    return _NO_SINGLE_SOLUTION if flawed else 0


def _title(text: str) -> Title:
    if text.isascii():
        return Title(plain_text(text))
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    from game.ui.paint.lettering import lettered  # It loads pygame, which few titles need.

    return lettered(text)


COMMANDS: dict[str, Callable[[Namespace], int]] = {
    "generate": generate,
    "solve": solve,
    "daily": daily,
    "levels": levels,
    "journey": journey,
    "murals": list_murals,
    "print": print_sheets,
}
