"""Every screen, each reached by playing to it. Pictures and layout tests both use this."""

from collections.abc import Callable, Iterator
from datetime import timedelta
from itertools import islice

from driver import Driver
from engine.formats.notation import code_of
from engine.generation.generate import generate_distinct
from engine.generation.kinds import Kind
from engine.generation.rng import Rng
from engine.reasoning.ladder import climb
from engine.reasoning.techniques import Technique, Tier
from engine.rules.puzzle import Mark
from game.model.dailies import dailies_of
from game.model.records import Records
from game.model.results import Result, RushScore
from game.model.slots import Slot
from game.scenes.common.routes import BackUp, Edit, Help, Print, Screen, ShowPack, Start, Study
from game.scenes.help import TABS
from game.services.packs import packs


def made_up_history(game: Driver, games: int) -> Records:
    """Results over the past weeks, for screens that look different after some play."""
    rng, records = Rng("history"), Records()
    levels = [slot for pack in packs().values() for slot in pack.slots[:9]]
    for number in range(games):
        day = game.when - timedelta(days=1 + number // 5)
        tier = Tier(1 + number % 5 % 3)
        slot = (
            levels[number % len(levels)]
            if number % 5 > 2 or rng.below(4) < tier - 1
            else Slot.daily(day.date(), tier)
        )
        hinted = " ".join(
            rng.choice(list(Technique)).id for _ in range(rng.below(3) * rng.below(2))
        )
        seconds = tier * (50.0 + rng.below(40) + min(number, 400) // 6)
        streak_day = slot.group if slot.item == tier.id and number // 5 != 12 else ""
        size = f"{5 + tier}×{5 + tier}"
        records.results.append(
            Result(
                str(number),
                slot.key,
                str(number),
                size,
                tier.id,
                seconds,
                hinted,
                day.isoformat(),
                streak_day,
            )
        )
    records.rush_scores = [
        RushScore(str(n), 2150 * n, 3 + n, 190.0 + 22 * n, game.when.isoformat())
        for n in range(1, 11)
    ]
    return records


def play_until(game: Driver, wanted: Callable[[Technique], bool], at_least: int = 0) -> None:
    """Mark the board up to where the next step is a wanted one."""
    marks = game.marks
    for number, (step, after) in enumerate(climb(game.board.pen.attempt.puzzle)):
        if wanted(step.technique) and number >= at_least:
            break
        marks = after
    game.mark(marks)


def tour(game: Driver) -> Iterator[str]:
    """Yields a name each time that a screen is ready to be looked at."""
    yield "home-new"
    game.go(Screen.STATISTICS)
    yield "statistics-empty"
    game.saves.merge(made_up_history(game, 300))
    yield from _daily(game)
    for pack, number, size in (("5×5 Hard", 20, "5"), ("12×12 Giant", 28, "12")):
        game.go(Start(Slot.level(pack, number)))
        yield from (f"play{size}-{name}" for name in _board(game))
    yield from _lessons(game)
    yield from _rush(game)
    yield from _bringing_in(game)
    for screen in (
        Screen.HOME,
        Screen.LEVELS,
        Screen.CALENDAR,
        Screen.FREE_PLAY,
        Screen.LEARN,
        Screen.STATISTICS,
        Screen.SETTINGS,
    ):
        game.go(screen)
        yield screen.name.lower().replace("_", "-")
    game.go(ShowPack("5×5 Easy"))
    yield "pack"
    for tab in TABS:
        game.go(Help(tab))
        yield f"help-{tab.lower()}"
    game.go(Print())
    yield "print"
    game.click("What to print: A pack")
    yield "print-pack"
    game.go(BackUp())
    game.press("G")
    yield "backup"


def _daily(game: Driver) -> Iterator[str]:
    easy, medium, _ = dailies_of(game.when.date())
    game.go(Start(easy))
    game.wait(102)
    play_until(game, lambda technique: technique.tier is Tier.EASY, at_least=7)
    game.press("H")
    yield "daily-hint"
    game.solve()
    yield "daily-won"
    game.go(Start(medium))
    game.wait(190)
    play_until(game, lambda _: True, at_least=7)


def _board(game: Driver) -> Iterator[str]:
    solution = game.board.pen.attempt.solution or ()
    play_until(game, lambda technique: technique.tier is Tier.HARD)
    game.wait(75)
    yield "board"
    game.press("H")
    yield "hint"
    game.press("N")
    while "breaks" not in game.words and game.control("Next").command:
        game.press("N")
    yield "trial-hint"
    game.press("Esc", "W", "T")
    still_open = [cell for cell, mark in enumerate(game.marks) if not mark]
    game.tap(*still_open[:2])
    game.tap(still_open[2], button=3)
    yield "trial-marks"
    game.press("D")
    yield "ways"
    game.tap(*[cell for cell in still_open if solution[cell] is Mark.CROSSED][-4:])
    game.press("W", "C")
    yield "check"
    game.press("V", "V")
    yield "wrong-marks"
    game.press("B", "P")
    yield "paused"
    game.press("P")
    game.solve()
    yield "won"
    game.press("V")
    yield "replay"


def _lessons(game: Driver) -> Iterator[str]:
    game.go(Study("rules"))
    yield "lesson-rules"
    game.tap(1)
    yield "lesson-wrong"
    game.solve()
    yield "lesson-done"
    game.go(Study("try_line"))
    game.press("N", "N", "N")
    yield "lesson-example"
    game.go(Study("try_line", practice=True))
    yield "lesson-practice"


def _rush(game: Driver) -> Iterator[str]:
    game.go(Screen.RUSH_SCORES)
    yield "rush-start"
    game.press("G")
    yield "rush-countdown"
    game.wait(3.5)
    game.solve()
    game.wait(180)
    game.tap((game.board.pen.attempt.solution or ()).index(Mark.CROSSED))
    yield "rush"
    game.press("P")
    yield "rush-paused"
    game.press("Q")
    yield "rush-over"


def _bringing_in(game: Driver) -> Iterator[str]:
    many = islice(generate_distinct(Kind(12, Tier.EASY), Rng("gallery")), 3)
    game.paste("\n".join([code_of(made.puzzle) for made in many] * 10))
    yield "choose"
    game.click("Puzzle 1")
    yield "preview12"
    game.press("E")
    yield "editor12"
    game.paste("6 5 6 9 5 | 4 8 8 4 7")
    yield "preview-several"
    game.press("G")
    game.go(Edit())
    game.press("1", "2", "Space", "7")
    yield "editor"
    game.go(Screen.OPEN)
    game.paste("Rows: 6 1O 10 8 5\nColumns: 7 6 10 6 8")
    yield "open"
    game.press("Esc")
