"""This module makes the labels of a station and of a locked chapter. It keeps names secret."""

from game.modes.introductions import lesson_due
from game.modes.journey.chapters import Chapter, chapters
from game.modes.journey.progress import JourneyProgress
from game.modes.journey.stations import Station
from game.scenes.common.scene import Scene
from game.scenes.common.tiles import medals, status
from game.text.formats import dotted
from game.text.messages import say, say_count
from game.text.modes.journey import chapter_title, picture_name
from game.text.modes.lessons import lesson_title
from game.text.modes.titles import titles_of
from game.text.puzzles.names import puzzle_name
from game.ui.journey.stage import Callout
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Space, Width
from game.ui.paint.theme import Ink
from game.ui.tree.boxes import Column, Row
from game.ui.tree.node import Callback, Node
from game.ui.widgets.buttons import Button
from game.ui.widgets.graphics import Icon, Size
from game.ui.widgets.panels import Panel
from game.ui.widgets.text import Heading, Text, Type, note


def spot_name(journey: JourneyProgress, station: Station) -> str:
    return picture_name(station) if journey.is_solved(station) else titles_of(station.slot).puzzle


def callout(scene: Scene, journey: JourneyProgress, station: Station) -> Callout:
    progress, piece = scene.context.progress, station.piece
    record, outline = progress.stats.record(station.slot), progress.outline(station.slot)
    secret = dotted(str(station.number), puzzle_name(piece.puzzle, piece.tier))
    title = picture_name(station) if record else secret
    detail = status(scene, station.slot)
    if not journey.is_open(station):
        detail = Text(say("Solve an earlier picture first"), Type.TAG, Ink.QUIET, wraps=False)
    elif (due := lesson_due(station.slot, progress)) and not (outline and outline.is_in_progress):
        new = say("New: {lesson}", lesson=lesson_title(due))
        detail = Text(new, Type.TAG, Ink.GOLD, wraps=False)
    detail.id = "callout/status"
    top = Row([Heading(title, Type.LABEL, wraps=False), *medals(record)], Space.HAIR)
    return Callout(
        [top, detail], Space.NONE, Space.MEDIUM, align=Align.CENTRE, station=station, id="callout"
    )


def locked_chapter(journey: JourneyProgress, chapter: Chapter, open_all: Callback) -> Node:
    needed = say_count(
        "Solve {count} more picture in {chapter} to open this chapter.",
        "Solve {count} more pictures in {chapter} to open this chapter.",
        journey.needed_to_open(chapter.number),
        chapter=chapter_title(chapters()[chapter.number - 2]),
    )
    panel = Panel(
        [
            Icon(Glyph.LOCK, Ink.GOLD, size=Size.LARGE),
            Text(needed, Type.LABEL, align=Align.CENTRE, id="locked/text"),
            note(say("Played Kakurasu before? You need not wait."), Align.CENTRE),
            Button(say("Open everything"), Glyph.UNLOCKED, on_press=open_all, id="locked/open_all"),
        ],
        pad=Space.WIDE,
        width=Width.DIALOG,
        align=Align.CENTRE,
        id="locked",
    )
    return Column([panel], align=Align.CENTRE, justify=Align.CENTRE)
