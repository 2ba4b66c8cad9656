"""Every screen, each reached by playing to it. Pictures and layout tests both use this."""

from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from unittest.mock import PropertyMock, patch

import pygame
from msgspec.structs import replace

from driver import Driver
from engine.generation.kinds import Kind
from engine.generation.rng import Rng
from engine.reasoning.ladder import climb
from engine.reasoning.techniques import Technique, Tier
from engine.rules.puzzle import Mark
from gallery_album import album_stops, empty_album_stops
from gallery_arcade import arcade_stops
from gallery_classroom import classroom_stops
from gallery_ending import ending_stops
from gallery_home import home_stops
from gallery_journey import journey_stops
from gallery_menus import menu_stops
from gallery_murals import mural_stops
from gallery_opening import opening_stops
from gallery_studio import studio_stops
from gallery_twists import twist_stops
from game.app.screens import scene_class
from game.modes.dailies import dailies_of, make_dated
from game.modes.levels import make_level, packs
from game.play.attempt import Attempt
from game.play.commands import ApplyHint
from game.play.moves import Assists
from game.play.slots import Slot
from game.scenes.common import routes
from game.storage.saves import Saves

Stops = Iterator[str]  # each names what is on the screen as it is reached


def play_until(game: Driver, wanted: Callable[[Technique], bool], at_least: int = 0) -> None:
    """Mark the board up to where the next step is a wanted one."""
    marks = game.marks
    for number, (step, after) in enumerate(climb(game.attempt.puzzle)):
        if wanted(step.technique) and number >= at_least:
            break
        marks = after
    game.mark(marks)


def go_home(game: Driver) -> None:
    game.go(routes.Home())


def add_history(game: Driver) -> None:
    """Wins over the past weeks, for screens that look different after some play."""
    rng = Rng("history")
    levels = [
        *packs()["easy-5"].slots,
        *packs()["medium-6"].slots[:12],
        *packs()["hard-7"].slots[:3],
    ]
    days = [
        game.context.today - timedelta(ago) for ago in (70, 55, 41, 33, 26, 20, 12, 9, 4, 3, 2, 1)
    ]
    dailies = [slot for day in days for slot in dailies_of(day)[: 1 + day.day % 3]]
    for order, slot in enumerate([*dailies, *levels]):
        attempt = Attempt.of(slot, make_dated(slot) if slot in dailies else make_level(slot))
        won_at = datetime.combine(slot.day, game.when.time()) if slot in dailies else game.when
        attempt = replace(
            attempt.apply(ApplyHint(attempt.solution or ()), Assists()).attempt,
            seconds=(attempt.par or 0) * (1.5 - min(order, 25) / 40 + rng.below(5) / 10),
            hints=tuple(rng.choice(list(Technique)).id for _ in range(rng.below(3) * rng.below(2))),
            begun_on=won_at.date(),
        )
        game.saves.record_win(attempt, won_at)


def _first_launch(game: Driver) -> Stops:
    yield "home-new"
    for name, key in (("statistics", "T"), ("open", "O"), ("levels", "L")):
        game.press(key)
        yield f"{name}-new"
        game.press("Esc")


def _dailies(game: Driver) -> Stops:
    easy, medium, hard = dailies_of(game.context.today)
    game.go(routes.Start(easy))
    yield "board-blank"
    play_until(game, lambda technique: True, at_least=7)
    game.wait(40)
    game.press("H")
    yield "hint"
    game.press("Esc")
    wrong = [
        c
        for c, m in enumerate(game.attempt.solution or ())
        if m is Mark.CROSSED and not game.marks[c]
    ]
    game.tap(*wrong[-2:])
    yield "broken"
    game.press("C")
    yield "check"
    game.press("V", "V")
    yield "compare"
    game.press("B", "P")
    yield "paused"
    game.press("P")
    game.solve()
    yield "won-with-hints"
    game.press("V", "N", "N")
    yield "review"
    go_home(game)
    game.go(routes.Start(medium))
    play_until(game, lambda technique: technique is Technique.EVERY_WAY, at_least=6)
    game.wait(75)
    game.move(game.at(23))
    yield "board"
    go_home(game)
    yield "home"
    game.click(medium.key)
    game.solve()
    yield "won"
    game.go(routes.Start(hard))
    game.wait(130)
    game.solve()
    yield "day-complete"
    game.press("Y")
    yield "message"
    game.wait(8)
    go_home(game)
    yield "home-day-complete"


def _trials(game: Driver) -> Stops:
    game.go(routes.Start(Slot.level("hard-7", 5)))
    play_until(game, lambda technique: technique.tier is Tier.HARD)
    game.press("O")
    yield "way-counts"
    game.press("O", "W", "H", "N", "N")
    yield "trial"
    game.press("Esc", "Q", "X", "Down")
    yield "ways"
    game.press("Space")
    yield "trial-marks"
    game.press("D", "W")
    game.go(routes.Start(Slot.level("giant-12", 1)))
    play_until(game, lambda technique: True, at_least=22)
    yield "giant"
    game.press("W")
    yield "giant-ways"
    game.press("W")
    game.go(routes.Start(Slot.level("missing-6", 20)))
    play_until(game, lambda technique: True, at_least=6)
    yield "missing-sums"
    go_home(game)
    yield "home-continue"


def _menus(game: Driver) -> Stops:
    for number in (1, 2, 3):
        game.go(routes.Start(Slot.level("easy-6", number)))
        game.press(*"H" * (number == 2))
        game.wait(50 * number)
        game.solve()
    game.go(routes.Start(Kind(7, Tier.MEDIUM)))
    play_until(game, lambda technique: True, at_least=6)
    places = {
        "calendar": routes.Calendar(),
        "levels": routes.Levels(),
        "pack": routes.Pack("easy-6"),
        "pack-complete": routes.Pack("easy-5"),
        "free-play": routes.FreePlay(),
        "statistics": routes.Statistics(),
        "settings": routes.Settings(),
        "print": routes.Print(),
        "print-pack": routes.Print(collection=packs()["hard-7"]),
        "back-up": routes.BackUp(),
    }
    for name, route in places.items():
        go_home(game)
        game.go(route)
        yield name
    game.press("G")
    yield "backed-up"
    game.go(routes.Help())
    for number, name in enumerate(("rules", "techniques", "tips", "keys", "gamepad"), 1):
        game.press(str(number))
        yield f"help-{name}"
    with patch.object(Saves, "is_behind", PropertyMock(return_value=True)):
        game.post(pygame.QUIT)
        yield "quitting"
    go_home(game)


def wait_on(game: Driver, route: routes.Route) -> None:
    """Go to a passing scene and stay there, as when its work is slow."""
    with patch.object(scene_class(route), "enter"):
        game.go(route)
    game.wait(0.5)


def _waits(game: Driver) -> Stops:
    for name, route in {
        "making": routes.Start(Kind(7, Tier.HARD)),
        "reading": routes.Read(""),
    }.items():
        wait_on(game, route)
        yield name
        game.press("Esc")


def _lessons(game: Driver) -> Stops:
    game.go(routes.Study("rules"))
    yield "first-lesson"
    game.tap(1)
    yield "lesson-refused"
    game.solve()
    yield "lesson-done"
    game.go(routes.Study("try_line"))
    yield "lesson-idea"
    game.press("N", "N", "N")
    yield "lesson-example"
    game.go(routes.Study("where_to_try", practice=True))
    game.press("W")
    yield "practice"
    game.press("W")
    game.go(routes.Learn())
    yield "learn"
    go_home(game)


def tour(game: Driver) -> Stops:
    yield from _first_launch(game)
    yield from empty_album_stops(game)
    add_history(game)
    for part in (
        _dailies,
        _trials,
        _menus,
        _waits,
        _lessons,
        twist_stops,
        classroom_stops,
        opening_stops,
        arcade_stops,
        journey_stops,
        mural_stops,
        studio_stops,
        ending_stops,
        menu_stops,
        album_stops,
        home_stops,
    ):
        yield from part(game)
