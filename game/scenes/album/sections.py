"""This module lists the Album's sections, and fills their pages."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias, TypeVar

from game.modes.album.awards import AWARDS, Deeds
from game.modes.expedition.charms import CHARMS
from game.modes.journey.chapters import chapters
from game.modes.journey.murals import finished_murals, murals
from game.modes.month_pictures import months_begun
from game.modes.studio.gifts_kept import kept_gifts
from game.scenes.album.chapter_pages import mural_page, pictures_page
from game.scenes.album.entries import award_entry, charm_entry, month_photo, mosaic_photo, page_of
from game.scenes.common.scene import Scene
from game.text.messages import say, translatable
from game.ui.album.book import Mounts
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Space
from game.ui.tree.boxes import Column, Grid
from game.ui.tree.node import Node
from game.ui.tree.scroll import Scroll
from game.ui.widgets.pages import Emblem, empty_state

T = TypeVar("T")
Pages: TypeAlias = list[Callable[[], Node]]  # A page is made only while it is on show.
_ENTRIES, _ENTRY_WIDTH = 8, 236


class Section(NamedTuple):
    id: str
    title: str
    glyph: Glyph
    pages: Callable[[Scene], Pages]  # The Album asks for these each time that it is entered.


def _paged(
    title: str, done: int, items: Sequence[T], per_page: int, body: Callable[[Sequence[T]], Node]
) -> Pages:
    """Share items out among pages. Each page is headed with how many of them all are done."""

    def page(first: int) -> Node:
        tally = say("{solved} of {total}", solved=done, total=len(items))
        return page_of(title, tally, body(items[first : first + per_page]))

    return [partial(page, first) for first in range(0, len(items), per_page)]


def _photos(photo: Callable[[T], Node], places: int, tallness: float, items: Sequence[T]) -> Node:
    return Mounts([*map(photo, items)], Space.LARGE, places=places, tallness=tallness)


def _entries(entry: Callable[[T], Node], items: Sequence[T]) -> Node:
    entries = [*map(entry, items)]
    return Scroll(Grid(entries, Space.SMALL, least=_ENTRY_WIDTH), id=f"{entries[0].id}/scroll")


def _pictures(scene: Scene) -> Pages:
    sides = (pictures_page, mural_page)
    return [partial(side, scene, chapter) for chapter in chapters() for side in sides]


def _murals(scene: Scene) -> Pages:
    done = len(finished_murals(scene.context.progress.stats))
    body = partial(_photos, partial(mosaic_photo, scene), 2, 0.8)
    return _paged(say("Murals"), done, murals(), 2, body)


def _months(scene: Scene) -> Pages:
    months = months_begun(scene.context.progress, scene.context.today)
    body = partial(_photos, partial(month_photo, scene), 2, 0.8)
    return _paged(say("Months"), sum(month.is_complete for month in months), months, 2, body)


def _gifts(scene: Scene) -> Pages:
    progress = scene.context.progress
    gifts, body = kept_gifts(progress), partial(_photos, partial(mosaic_photo, scene), 6, 1.25)
    done = sum(gift.is_complete(progress.stats) for gift in gifts)
    return [*_paged(say("Gifts"), done, gifts, 6, body), _more_gifts]


def _more_gifts() -> Node:
    advice = say("Paste a friend's gift or drop its file on any screen, and it is kept here.")
    return page_of(
        say("Gifts"), "", Column([empty_state(Emblem.TRAY, advice)], justify=Align.CENTRE)
    )


def _awards(scene: Scene) -> Pages:
    deeds = Deeds(scene.context.progress)
    reached = {award: award.reached(deeds) for award in AWARDS}
    done = sum(reached[award] == award.goal for award in AWARDS)
    body = partial(_entries, partial(award_entry, scene, reached))
    return _paged(say("Awards"), done, AWARDS, _ENTRIES, body)


def _charms(scene: Scene) -> Pages:
    found = scene.context.progress.charms_found() & CHARMS.keys()
    body = partial(_entries, partial(charm_entry, found))
    return _paged(say("Charms"), len(found), [*CHARMS.values()], _ENTRIES, body)


SECTIONS = (
    Section("pictures", translatable("Pictures"), Glyph.STAR, _pictures),
    Section("murals", translatable("Murals"), Glyph.FRAME, _murals),
    Section("gifts", translatable("Gifts"), Glyph.GIFT, _gifts),
    Section("awards", translatable("Awards"), Glyph.TROPHY, _awards),
    Section("charms", translatable("Charms"), Glyph.SPARKLE, _charms),
    Section("months", translatable("Months"), Glyph.CALENDAR, _months),
)
