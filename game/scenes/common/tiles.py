"""This module shows a puzzle as a tile to press, with how far the player has got."""

from collections.abc import Sequence
from datetime import date

from engine.rules.puzzle import Mark
from game.modes.dailies import STEEPEST, kind_of, steepness_of
from game.play.slots import Slot
from game.progress.items.runs import ArcadeMode
from game.progress.stats import Record
from game.scenes.common.routes import ArcadeRun, Start
from game.scenes.common.scene import Scene
from game.text.formats import clock_time, dotted, number, result_time
from game.text.messages import say, translatable_as
from game.text.modes.attempts import board_name
from game.text.modes.titles import dated_labels, mode_name
from game.ui.input.actions import Action
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Space, Width
from game.ui.paint.theme import Ink
from game.ui.tree.boxes import Column, Grid, Row
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Tile, picture_tile
from game.ui.widgets.graphics import Icon, Size, Thumbnail
from game.ui.widgets.meters import Steps
from game.ui.widgets.panels import Panel
from game.ui.widgets.text import Text, Type


def medals(record: Record | None, size: Size = Size.SMALL) -> list[Node]:
    icons: list[Node] = []
    if record and record.has_star:
        name = say("Star") if record.is_unaided else say("Star, from a replay")
        glyph = Glyph.STAR if record.is_unaided else Glyph.EMPTY_STAR
        icons.append(Icon(glyph, Ink.GOLD, size=size, label=name))
    if record and record.has_par_medal:
        icons.append(Icon(Glyph.MEDAL, Ink.ARCADE, size=size, label=say("Par medal")))
    return icons


def thumbnail(scene: Scene, slot: Slot, side: int, size: Size) -> Thumbnail:
    """Return the slot's board in small, or a blank one of `side` cells if it has no save."""
    progress = scene.context.progress
    if not (outline := progress.outline(slot)):
        return Thumbnail((Mark.OPEN,) * side**2, side, size=size)
    is_solved = progress.stats.is_solved(slot) and not outline.is_in_progress
    marks = (outline.solution or outline.marks) if is_solved else outline.marks
    return Thumbnail(marks, outline.puzzle.width, is_solved, size=size)


def status(scene: Scene, slot: Slot, is_brief: bool = False) -> Text:
    """Return the line that says whether a puzzle is unplayed, begun or solved."""
    progress, hides_clock = scene.context.progress, scene.context.settings.hide_clock
    outline, record = progress.outline(slot), progress.stats.record(slot)
    if outline and outline.is_in_progress:
        time = "" if hides_clock or is_brief else clock_time(outline.seconds)
        text, ink = dotted(say("Continue"), time), Ink.GOLD
    elif record and hides_clock:
        text, ink = say("Solved"), Ink.MET
    elif record:
        time = result_time(record.seconds)
        text, ink = time if is_brief else say("Solved in {time}", time=time), Ink.MET
    else:
        text, ink = say("Play"), Ink.CURSOR
    return Text(text, Type.TAG, ink, wraps=False, id=f"{slot.key}/status")


def dated_tile(
    scene: Scene, slot: Slot, action: Action, size: Size | None, is_brief: bool = False
) -> Tile:
    """Return a dated puzzle's tile. It has a thumbnail of the board only if `size` is given."""
    name, detail = dated_labels(slot)
    slope = steepness_of(slot)
    steps = slope and Steps(
        slope.grade, STEEPEST, say("Steepness {grade} of {most}", grade=slope.grade, most=STEEPEST)
    )
    awards = medals(scene.context.progress.stats.record(slot))
    facts = [Text(detail, Type.NOTE, Ink.QUIET, wraps=False), *awards, None if awards else steps]
    title = Text(name, Type.HEADING, wraps=False)
    small_board = thumbnail(scene, slot, kind_of(slot).size, size) if size else None
    standing = status(scene, slot, is_brief)
    tile = picture_tile(
        slot.key, scene.going_to(Start(slot)), small_board, title, Row(facts, Space.SMALL), standing
    )
    tile.action = action
    return tile


def daily_rush_tile(scene: Scene, day: date, size: Size | None, is_brief: bool = False) -> Node:
    """Return a date's Daily Rush. Only today's can be played, so another's is just its score."""
    progress, is_today = scene.context.progress, day == scene.context.today
    under_way = [version for version, state in progress.runs_under_way() if state.record.day == day]
    if under_way:
        text, ink = say("Continue"), Ink.GOLD
    elif run := progress.daily_rush(day):
        text, ink = number(run.score), Ink.MET
    else:
        text, ink = (say("Play"), Ink.ARCADE) if is_today else (say("Not played"), Ink.QUIET)
    name = mode_name(ArcadeMode.RUSH if is_brief else ArcadeMode.DAILY)
    daily = say(translatable_as("of a Rush", "Daily"))
    lines = [
        Text(name, Type.HEADING, wraps=not is_brief),
        Text(daily, Type.NOTE, Ink.QUIET, wraps=False) if is_brief else None,
        Text(text, Type.TAG, ink, wraps=False, id="daily_rush/status"),
    ]
    bolt = Icon(Glyph.BOLT, Ink.ARCADE, size=Size.LARGE) if size else None
    content = [Row([bolt, Column(lines, Space.HAIR, grow=1)])]
    if not (is_today or under_way):
        return Panel(content, pad=Space.MEDIUM, justify=Align.CENTRE, id="daily_rush")
    play = ArcadeRun(ArcadeMode.DAILY, saved=next(iter(under_way), None), waits=True)
    return Tile(
        content,
        justify=Align.CENTRE,
        action=Action.DIGIT_4,
        on_press=scene.going_to(play),
        id="daily_rush",
    )


def saved_tiles(scene: Scene, slots: Sequence[Slot]) -> Node:
    tiles = []
    for slot in slots:
        if outline := scene.context.progress.outline(slot):
            awards = medals(scene.context.progress.stats.record(slot))
            title = Row([Text(board_name(outline), Type.LABEL, grow=1), *awards], Space.HAIR)
            small_board = thumbnail(scene, slot, outline.puzzle.width, Size.THUMBNAIL)
            tiles.append(
                picture_tile(
                    slot.key, scene.going_to(Start(slot)), small_board, title, status(scene, slot)
                )
            )
    return Grid(tiles, least=Width.ASIDE)
