"""This module takes the gallery's tour through murals and gifts."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from driver import Driver
from game.modes.journey.murals import murals
from game.modes.journey.stations import stations
from game.modes.mosaic import Mosaic
from game.modes.studio.fitting import fit_picture
from game.modes.studio.gift import Gift
from game.modes.studio.gifts_kept import kept_gifts
from game.modes.studio.shading import shading_for
from game.play.attempt import Attempt
from game.play.commands import ApplyHint
from game.play.moves import Assists
from game.play.slots import Slot
from game.scenes.common import routes

MESSAGE = "Happy birthday, Sam! I drew this on the train, thinking of that summer by the sea."


def small_gift(title: str = "For Sam", message: str = MESSAGE) -> Gift:
    """Return a gift of one board, which is one of the Journey's pictures upside down."""
    drawn = stations()[20].picture
    return Gift(fit_picture(title, drawn.width, drawn.colours[::-1], drawn.shading[::-1]), message)


def large_gift(width: int = 48, height: int = 48) -> Gift:
    """Return a gift of many boards, which is part of a mural at twice the size."""
    mural = murals()[3].picture
    cells = (
        y // 2 % mural.height * mural.width + x // 2 for y in range(height) for x in range(width)
    )
    colours = tuple(mural.colours[cell] for cell in cells)
    return Gift(fit_picture("The harbour", width, colours, shading_for(colours, width)), MESSAGE)


def add_boards(game: Driver, mosaic: Mosaic, slots: Iterable[Slot]) -> None:
    for slot in slots:
        made = mosaic.make(slot)
        attempt = Attempt.of(slot, made).apply(ApplyHint(made.solution), Assists()).attempt
        game.saves.record_win(replace(attempt, seconds=47, begun_on=game.context.today), game.when)


def mural_stops(game: Driver) -> Iterator[str]:
    sea, garden = murals()[4], murals()[0]
    add_boards(game, sea, sea.slots[:8])
    game.go(routes.Start(sea.slots[9]))
    game.mark((game.attempt.solution or ())[:20])
    yield "mural-board"
    game.press("Esc", "Left")
    yield "mural"
    add_boards(game, garden, garden.slots[:-1])
    game.go(routes.Start(garden.slots[-1]))
    game.solve()
    yield "mural-board-solved"
    game.press("N")
    yield "mural-finished"
    game.go(routes.Gifts())
    yield "gifts-none"
    small, large = small_gift(), large_gift()
    game.go(routes.Gifts([small]))
    yield "gift-board"
    game.solve()
    yield "gift-solved"
    game.press("N")
    yield "gift-opened"
    game.go(routes.Gifts([large]))
    yield "gift-wrapped"
    kept = kept_gifts(game.progress)[0]
    add_boards(game, kept, kept.slots[:14])
    game.go(routes.Uncover(kept))
    yield "gift-half-open"
    game.go(routes.Gifts())
    yield "gifts"
    game.click("gift/1/pass_on")
    yield "gift-passed-on"
    game.go(routes.TryGift(large))
    yield "gift-tried"
    game.go(routes.Home())
