"""This module takes the gallery's tour through the Album."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from driver import Driver
from game.modes.collection import Collection
from game.modes.journey.chapters import chapters
from game.modes.journey.murals import murals
from game.modes.studio.gift import Gift
from game.play.attempt import Attempt
from game.play.commands import ApplyHint
from game.play.moves import Assists
from game.play.slots import Slot
from game.scenes.common import routes
from game.scenes.common.gifts import keep_gift


def add_wins(game: Driver, collection: Collection, slots: Iterable[Slot]) -> None:
    """Record an unaided win of each slot. They take longer and longer, so some miss their par."""
    for place, slot in enumerate(slots):
        made = collection.make(slot)
        attempt = Attempt.of(slot, made).apply(ApplyHint(made.solution), Assists()).attempt
        game.saves.record_win(replace(attempt, seconds=30 + 17 * place, hints=()), game.when)


def empty_album_stops(game: Driver) -> Iterator[str]:
    game.go(routes.Album())
    for section in ("pictures", "murals", "gifts", "charms"):
        game.click(f"section/{section}")
        yield f"album-empty-{section}"
    game.go(routes.Home())


def album_stops(game: Driver) -> Iterator[str]:
    garden, mural = chapters()[0], murals()[0]
    add_wins(game, garden, garden.slots[:11])
    add_wins(game, mural, mural.slots)
    keep_gift(game.saves, Gift(chapters()[1].stations[0].picture))
    gift = keep_gift(game.saves, Gift(chapters()[2].stations[0].picture))
    add_wins(game, gift, gift.slots)
    game.go(routes.Album(garden))
    yield "album"
    game.press("N")
    yield "album-next"
    for key, section in enumerate(("murals", "gifts", "awards", "charms", "months"), 2):
        game.press(str(key))
        yield f"album-{section}"
    game.go(routes.Postcard(garden))
    yield "postcard-scene"
    game.go(routes.Postcard(mural))
    game.press("G")
    game.finish_work()
    yield "postcard-saved"
    game.press("H")
    yield "postcard-bare"
    game.go(routes.Home())
