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
from game.scenes.common import routes
from game.scenes.common.scene import Scene
from game.text.formats import out_of
from game.text.messages import say, translatable
from game.text.modes.awards import award_task
from game.ui.album.keepsakes import AlbumEmblem
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Space, Width
from game.ui.paint.theme import Face
from game.ui.tree.boxes import Column, Grid, centred
from game.ui.tree.node import Node
from game.ui.tree.scroll import Scroll
from game.ui.tree.tiling import Tiling
from game.ui.widgets.buttons import Button
from game.ui.widgets.text import Text, Type

T = TypeVar("T")
Pages: TypeAlias = list[Callable[[], Node]]  # A page is made only while it is on show.
_ENTRIES, _ENTRY_WIDTH, _LARGE_EMBLEM = 8, 236, 190


class Section(NamedTuple):
    id: str
    title: str
    glyph: Glyph
    pages: Callable[[Scene], Pages]  # The Album asks for these each time that it is entered.


def _paged(
    title: str,
    done: int,
    items: Sequence[T],
    per_page: int,
    body: Callable[[Sequence[T]], Node],
    how: str = "",
) -> Pages:
    """Share items out among pages. Each page is headed with how many of them all are done."""

    def page(first: int) -> Node:
        tally = out_of(done, len(items))
        return page_of(title, tally, body(items[first : first + per_page]), how=how)

    return [partial(page, first) for first in range(0, len(items), per_page)]


def _photos(photo: Callable[[T], Node], places: int, tallness: float, items: Sequence[T]) -> Node:
    return Tiling([*map(photo, items)], Space.LARGE, places=places, tallness=tallness)


def _entries(entry: Callable[[T], Node], items: Sequence[T]) -> Node:
    entries = [*map(entry, items)]
    return Scroll(Grid(entries, Space.SMALL, least=_ENTRY_WIDTH), id=f"{entries[0].id}/scroll")


def _leading_on(
    scene: Scene, emblem: str, face: Face, how: str, name: str, route: routes.Route
) -> Callable[[], Node]:
    """Return a page that ends a section, and leads to where more of it comes from."""

    def page() -> Node:
        go = Button(
            name, face=face, is_large=True, on_press=scene.going_to(route), id=f"go/{emblem}"
        )
        words = Text(how, Type.LABEL, align=Align.CENTRE, room_for=["\n"])
        parts = [AlbumEmblem(emblem, _LARGE_EMBLEM, face=face), words, go]
        column = Column(parts, Space.LARGE, align=Align.CENTRE, justify=Align.CENTRE)
        return centred(column, Width.DIALOG)

    return page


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
    done = sum(month.is_complete for month in months)
    how = say("Solve any daily of a date to turn over its piece.")
    more = _leading_on(scene, "award/month", Face.CURSOR, how, say("Calendar"), routes.Calendar())
    return [*_paged(say("Months"), done, months, 2, body), more]


def _gifts(scene: Scene) -> Pages:
    progress = scene.context.progress
    gifts, body = kept_gifts(progress), partial(_photos, partial(mosaic_photo, scene), 6, 1.25)
    done = sum(gift.is_complete(progress.stats) for gift in gifts)
    how = say("Paste a friend's gift or drop its file on any screen, and it is kept here.")
    receiving = _leading_on(scene, "award/unwrapped", Face.ARCADE, how, say("Paste"), routes.Read())
    sending = _leading_on(
        scene, "award/sent", Face.GOLD, award_task("sent"), say("Studio"), routes.Studio()
    )
    return [*_paged(say("Gifts"), done, gifts, 6, body), receiving, sending]


def _awards(scene: Scene) -> Pages:
    deeds = Deeds(scene.context.progress)
    reached = {award: award.reached(deeds) for award in AWARDS}
    done = sum(reached[award] == award.goal for award in AWARDS)
    body = partial(_entries, partial(award_entry, scene, reached))
    return _paged(say("Awards"), done, AWARDS, _ENTRIES, body)


def _charms(scene: Scene) -> Pages:
    found = scene.context.progress.charms_found() & CHARMS.keys()
    body = partial(_entries, partial(charm_entry, scene, found))
    how = "" if found else say("Buy charms at the stall of an Expedition, in the Arcade.")
    return _paged(say("Charms"), len(found), [*CHARMS.values()], _ENTRIES, body, how)


SECTIONS = (
    Section("pictures", translatable("Pictures"), Glyph.STAR, _pictures),
    Section("murals", translatable("Murals"), Glyph.FRAME, _murals),
    Section("gifts", translatable("Gifts"), Glyph.GIFT, _gifts),
    Section("awards", translatable("Awards"), Glyph.TROPHY, _awards),
    Section("charms", translatable("Charms"), Glyph.SPARKLE, _charms),
    Section("months", translatable("Months"), Glyph.CALENDAR, _months),
)
