"""This module makes a chapter's card of results, and the sign that leads to its mural."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial

from game.modes.album.tilesets import STARS_FOR_TILES, count_stars, has_earned_tiles
from game.modes.journey.chapters import Chapter, chapters
from game.modes.journey.murals import Mural, murals
from game.modes.journey.progress import JourneyProgress
from game.modes.journey.stations import Station
from game.progress.stats import Stats
from game.scenes.common import routes
from game.scenes.common.scene import Scene
from game.scenes.common.tiles import medals
from game.text.formats import clock_time, dotted, out_of
from game.text.messages import say, say_count
from game.text.modes.journey import chapter_title, picture_name
from game.ui.input.actions import Action
from game.ui.journey.cutouts import Cutout
from game.ui.journey.mural_sign import MuralTeaser
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Shape, Space, Width
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Box, Column, Grid, Row, centred
from game.ui.tree.node import Node
from game.ui.tree.scroll import Scroll
from game.ui.widgets.buttons import Tile
from game.ui.widgets.graphics import Icon, PrizeIcon, Size
from game.ui.widgets.panels import Appearing, Panel, button_grid
from game.ui.widgets.text import Heading, Text, Type, note

_SIGN, _SNUG_SIGN, _PICTURE, _SNUG_PICTURE, _BETWEEN_PICTURES = 140, 64, 56, 30, 0.05


class ResultsCue(Enum):
    """This is the motion that brings in a card of results."""

    SHOWN = auto()


def _how_to_open(needed: int) -> str:
    return say_count(
        "Solve {count} more picture in this chapter to open its mural.",
        "Solve {count} more pictures in this chapter to open its mural.",
        needed,
    )


def mural_sign(scene: Scene, mural: Mural, shape: Shape) -> Node:
    """Return the mural in a small frame, over its progress or what it takes to open it."""
    progress = scene.context.progress
    needed, stats = mural.needed_to_open(progress), progress.stats
    solved = out_of(mural.count_solved(stats), len(mural.slots))
    locked = say_count("{count} to go", "{count} to go", needed)
    is_waiting = not (needed or mural.is_complete(stats))
    ink, side = Ink.ON_BRIGHT if is_waiting else Ink.TEXT, _SNUG_SIGN if shape.is_snug else _SIGN
    title = None if shape.is_snug else Text(say("Mural"), Type.LABEL, ink, wraps=False)
    status = [
        Icon(Glyph.LOCK, Ink.GOLD) if needed else None,
        Text(locked if needed else solved, Type.TAG, ink, wraps=False),
    ]
    why = _how_to_open(needed)
    teaser = MuralTeaser(
        mural.picture, mural.covered(stats), "" if title else say("Mural"), side=side
    )
    press = partial(scene.context.tell, why) if needed else scene.going_to(routes.Uncover(mural))
    return Tile(
        [teaser, title, Row(status, Space.HAIR)],
        Space.NONE,
        Space.HAIR if shape.is_snug else Space.SMALL,
        align=Align.CENTRE,
        face=Face.GOLD if is_waiting else Face.PLAIN,
        action=Action.MURAL,
        on_press=press,
        spoken=why if needed else "",
        id="mural",
    )


def figures(stats: Stats, pictures: Sequence[Station]) -> Node:
    """Return the stars, the medals and the time that the pictures have brought."""
    records = [record for each in pictures if (record := stats.record(each.slot))]

    counts = (
        ("stars", say("Stars"), Glyph.STAR, Ink.GOLD, sum(each.has_star for each in records)),
        ("medals", say("Medals"), Glyph.MEDAL, Ink.ARCADE, sum(r.has_par_medal for r in records)),
    )
    rows: list[tuple[str, str, Node | None, str]] = [
        (id, name, PrizeIcon(glyph, count > 0, ink, size=Size.BADGE), out_of(count, len(pictures)))
        for id, name, glyph, ink, count in counts
    ]
    time = clock_time(sum(record.seconds for record in records))
    rows.append(("time", say("Time"), None, time))
    columns = [
        Column(
            [
                Row(
                    [emblem, Text(figure, Type.TITLE, wraps=False, id=f"results/{id}")],
                    Space.HAIR,
                    grow=1,
                ),
                note(name),
            ],
            Space.NONE,
            align=Align.CENTRE,
            spoken=dotted(name, figure),
        )
        for id, name, emblem, figure in rows
    ]
    return Grid(columns, Space.SMALL, across=len(columns))


def results_panel(title: str, parts: Sequence[Node | None], buttons: Sequence[Node | None]) -> Node:
    """Return a card that rises into the middle of its room. Its parts scroll if they must."""
    heading = Heading(title, Type.FIGURE, Ink.GOLD, Align.CENTRE, id="results/title")
    body = Scroll(Column([heading, *parts]), id="results/scroll")
    panel = Panel([body, button_grid(buttons)], is_news=True, id="results")
    card = Column([Appearing([panel], cue=ResultsCue.SHOWN)], justify=Align.CENTRE)
    return centred(card, Width.DIALOG + Width.SMALL_TILE + Space.WIDE)


def chapter_results(
    scene: Scene, chapter: Chapter, shape: Shape, buttons: Sequence[Node | None]
) -> Node:
    stats = scene.context.progress.stats
    side = _SNUG_PICTURE if shape.is_snug else _PICTURE
    shelf = [_on_the_shelf(stats, each, side) for each in chapter.stations]
    title = say("Chapter complete!") if chapter.is_complete(stats) else say("The chapter so far")
    parts = [
        Text(chapter_title(chapter), Type.LABEL, Ink.QUIET, Align.CENTRE),
        Grid(shelf, Space.HAIR, across=len(shelf) // (1 if shape.is_snug else 2)),
        figures(stats, chapter.stations),
        Column(_opened(scene, chapter), Space.HAIR, id="results/opened"),
    ]
    return results_panel(title, parts, buttons)


def _on_the_shelf(stats: Stats, station: Station, side: int) -> Node:
    record = stats.record(station.slot)
    unsolved = Icon(Glyph.RING, Ink.QUIET)
    picture = Cutout(station, picture_name(station), is_in_scenery=False) if record else unsolved
    earned = Row(medals(record, Size.TINY), Space.NONE, height=Size.SMALL)
    column = Column(
        [Box([picture], width=side, height=side), earned], Space.HAIR, align=Align.CENTRE
    )
    turn = (station.number - 1) % len(chapters()[0].stations) + 3
    return Appearing([column], cue=ResultsCue.SHOWN, delay=turn * _BETWEEN_PICTURES)


def _opened(scene: Scene, chapter: Chapter) -> list[Node]:
    """List what the chapter has opened, and what it takes to open the rest."""
    progress, mural = scene.context.progress, murals()[chapter.number - 1]
    is_open, has_tiles = mural.is_open(progress), has_earned_tiles(chapter, progress.stats)
    no_mural = _how_to_open(mural.needed_to_open(progress))
    no_tiles = say_count(
        "Earn {count} more star here to use its tiles anywhere.",
        "Earn {count} more stars here to use its tiles anywhere.",
        STARS_FOR_TILES - count_stars(chapter, progress.stats),
    )
    tiles = say("Its tiles are yours. Choose them in the Album.") if has_tiles else no_tiles
    lines = [
        _line(is_open, say("Its mural is open.") if is_open else no_mural),
        _line(has_tiles, tiles),
    ]
    for following in chapters()[chapter.number :][:1]:
        if JourneyProgress.of(progress).is_chapter_open(following.number):
            onward = say("The way is open to {chapter}.", chapter=chapter_title(following))
            lines.append(_line(True, onward))
    return lines


def _line(is_won: bool, text: str) -> Node:
    sign = Icon(Glyph.TICK, Ink.MET) if is_won else Icon(Glyph.LOCK, Ink.QUIET)
    return Row([sign, Text(text, grow=1)])
