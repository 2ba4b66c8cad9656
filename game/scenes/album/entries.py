"""This module makes what the Album's pages hold: photos of murals and gifts, awards and charms."""

from collections.abc import Container, Mapping

from engine.generation.kinds import Kind
from game.modes.album.awards import Award, Place
from game.modes.expedition.charms import Charm
from game.modes.journey.murals import Mural
from game.modes.month_pictures import MonthPicture
from game.modes.mosaic import Mosaic
from game.modes.studio.gifts_kept import KeptGift
from game.scenes.common import routes
from game.scenes.common.gifts import route_to_gift
from game.scenes.common.scene import Scene
from game.text.formats import dotted, out_of
from game.text.messages import say, say_count
from game.text.modes.awards import award_name, award_task
from game.text.modes.expedition import charm_name, charm_rule, family_name
from game.text.modes.journey import chapter_title
from game.text.modes.months import month_details, month_title
from game.text.modes.mosaics import mosaic_details, mosaic_name
from game.ui.album.keepsakes import AlbumEmblem, Entry, Shadow, emblem_id
from game.ui.album.mounts import MuralMount
from game.ui.album.photos import Photo
from game.ui.paint.metrics import Align, Space
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Column, Row
from game.ui.tree.node import Node
from game.ui.widgets.month import MonthView
from game.ui.widgets.picture import PictureView
from game.ui.widgets.text import Heading, Text, Type, note

_EMBLEM = 84
_ROUTES: dict[Place, routes.Route] = {
    Place.JOURNEY: routes.Journey(),
    Place.LEVELS: routes.Levels(),
    Place.FREE_PLAY: routes.FreePlay(),
    Place.LEARN: routes.Learn(),
    Place.CALENDAR: routes.Calendar(),
    Place.OPEN: routes.Open(),
    Place.GIFTS: routes.Gifts(),
    Place.STUDIO: routes.Studio(),
    Place.ARCADE: routes.Arcade(),
}


def page_of(title: str, tally: str, body: Node, icon: Node | None = None, how: str = "") -> Node:
    """Head a page. `how` says how it is filled."""
    body.grow = 1
    heading = Heading(title, Type.TITLE, wraps=False, grow=1, is_news=True)
    heading.spoken = dotted(*filter(None, [title, icon.label if icon else "", tally, how]))
    count = Text(tally, Type.LABEL, Ink.QUIET, wraps=False) if tally else None
    advice = note(how) if how else None
    for part in filter(None, [icon, count, advice]):
        part.is_silent = True
    top = [Row([heading, icon, count], Space.SMALL), advice]
    return Column([Column(top, Space.HAIR), body], Space.LARGE)


def mosaic_photo(scene: Scene, mosaic: Mosaic) -> Node:
    """Return a mural's or a gift's photo. It leads to its boards or, once done, its postcard."""
    progress, stats = scene.context.progress, scene.context.progress.stats
    id = mosaic.slot.key
    if isinstance(mosaic, Mural) and (needed := mosaic.needed_to_open(progress)):
        how = say_count(
            "{count} more picture opens its mural", "{count} more pictures open its mural", needed
        )
        return MuralMount(chapter_title(mosaic.chapter), how, chapter_id=mosaic.id, id=id)
    art = PictureView(
        mosaic.picture, mosaic.covered(stats), is_wrapped=isinstance(mosaic, KeptGift)
    )
    route = routes.Postcard(mosaic) if mosaic.is_complete(stats) else to_boards(scene, mosaic)
    name, details = mosaic_name(mosaic, stats), mosaic_details(mosaic, stats)
    record, shows_time = mosaic.record(stats), not scene.context.settings.hide_clock
    return Photo(name, art, record, details, shows_time, on_press=scene.going_to(route), id=id)


def month_photo(scene: Scene, month: MonthPicture) -> Photo:
    """Return a month's photo. It leads to its first covered date or, once done, its postcard."""
    covered = [day for day in month.days if day not in month.turned]
    return Photo(
        month_title(month),
        MonthView(month),
        detail=month_details(month),
        on_press=scene.going_to(routes.Calendar(covered[0]) if covered else routes.Postcard(month)),
        id=f"month/{month.days[0]:%Y-%m}",
    )


def to_boards(scene: Scene, mosaic: Mosaic) -> routes.Route:
    if isinstance(mosaic, KeptGift):
        return route_to_gift(mosaic, scene.context.progress.stats)
    return routes.Uncover(mosaic)


def _entry(id: str, emblem: Node, title: str, *lines: Node | None) -> Entry:
    words = Column([Text(title, Type.LABEL), *lines], Space.NONE, grow=1)
    return Entry([Row([emblem, words])], justify=Align.CENTRE, id=id)


def award_entry(scene: Scene, reached: Mapping[Award, int], award: Award) -> Node:
    share, where = reached[award] / award.goal, award.where
    so_far = out_of(reached[award], award.goal)
    state = say("Earned") if share == 1 else say("Not yet earned")
    entry = _entry(
        emblem_id(award.id),
        AlbumEmblem(emblem_id(award.id), _EMBLEM, state, Face.PLAIN, share == 1, share),
        award_name(award.id),
        note(award_task(award.id)),
        Text(so_far, Type.TAG, Ink.CURSOR) if share < 1 < award.goal else None,
    )
    entry.on_press = scene.going_to(
        routes.Start(where) if isinstance(where, Kind) else _ROUTES[where]
    )
    return entry


def charm_entry(scene: Scene, found: Container[str], charm: Charm) -> Node:
    id, face = f"charm/{charm.id}", Face.ARCADE if charm.is_rare else Face.MINUS
    if charm.id in found:
        emblem = AlbumEmblem(charm.id, _EMBLEM, face=face)
        return _entry(id, emblem, charm_name(charm.id), note(charm_rule(charm.id)))
    shape, state = Shadow(charm.id, _EMBLEM, face=face), note(say("Not yet found"))
    rarity = Text(say("A rare charm"), Type.TAG, Ink.ARCADE) if charm.is_rare else None
    entry = _entry(id, shape, family_name(charm.family), state, rarity)
    entry.on_press = scene.going_to(routes.Arcade())
    return entry
