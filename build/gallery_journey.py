"""This module takes the gallery's tour through the Journey."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from driver import Driver
from engine.reasoning.ladder import climb
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Mark
from game.modes.journey.chapters import chapters
from game.modes.journey.stations import Station, stations
from game.play.attempt import Attempt
from game.play.commands import ApplyHint
from game.play.moves import Assists
from game.scenes.common import routes


def add_pictures(game: Driver, solved: Iterable[Station]) -> None:
    for station in solved:
        made = station.make()
        attempt = Attempt.of(station.slot, made).apply(ApplyHint(made.solution), Assists()).attempt
        seconds, today = 40 + 3 * station.number, game.context.today
        game.saves.record_win(replace(attempt, seconds=seconds, begun_on=today), game.when)


def first_picture_teaching(lesson_id: str) -> Station:
    return next(station for station in stations() if lesson_id in station.artwork.teaches)


def play_to_a_stall(game: Driver) -> None:
    *_, (_, marks) = climb(game.attempt.puzzle, Tier.MEDIUM)
    game.mark(marks)
    game.finish_work()


def journey_stops(game: Driver) -> Iterator[str]:
    game.go(routes.Journey())
    yield "journey-new"
    game.press("2")
    yield "journey-locked"
    game.press("1", "Enter")
    yield "picture-first"
    game.wait(31)
    game.solve()
    yield "picture-revealed"
    add_pictures(game, stations()[1:30])
    game.go(routes.Journey())
    yield "journey"
    game.press("P")
    yield "print-chapter"
    game.press("Esc", "1", "2", "1")  # The second look has no card of results.
    yield "journey-complete"
    game.go(routes.Start(first_picture_teaching("try_line").slot))
    yield "picture-idea"
    play_to_a_stall(game)
    game.press("N", "N")
    yield "picture-trial"
    solution = game.attempt.solution or ()
    game.tap(
        next(c for c, mark in enumerate(solution) if mark is Mark.CROSSED and not game.marks[c])
    )
    yield "picture-astray"
    game.go(routes.Journey())
    game.press("O")
    for chapter in chapters()[3:]:
        game.press(str(chapter.number))
        yield f"journey-{chapter.id}"
    game.go(routes.Home())
    yield "home-journey"
