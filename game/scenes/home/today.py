"""This module makes Home's Today panel: the dailies, Daily Rush and the month's picture."""

from game.modes.dailies import Day, dailies_of
from game.modes.month_pictures import MonthPicture
from game.play.slots import Slot
from game.scenes.common import routes
from game.scenes.common.days import share_day_button
from game.scenes.common.scene import Scene
from game.scenes.common.tiles import daily_rush_tile, dated_tile
from game.text.formats import day_name, dotted, number, out_of
from game.text.messages import say
from game.text.modes.attempts import streak_name
from game.text.modes.months import month_details, month_title
from game.text.modes.titles import titles_of
from game.ui.input.actions import DIGITS, Action
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Breadth, Shape, Space
from game.ui.paint.theme import Ink
from game.ui.tree.boxes import Column, Grid, Row, spacer
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Button, Tile
from game.ui.widgets.graphics import Icon, Size
from game.ui.widgets.month import MonthView
from game.ui.widgets.panels import Panel
from game.ui.widgets.text import Heading, Text, Type

_PICTURE, _SMALL_PICTURE = 168, 84  # These are widths, in units.


def longer_puzzles(scene: Scene) -> dict[Action, Slot]:
    """Return the weekly and the monthly, by their keys."""
    today = scene.context.today
    return {Action.WEEKLY: Slot.weekly(today), Action.MONTHLY: Slot.monthly(today)}


def today_panel(scene: Scene, shape: Shape) -> Node:
    today, is_full = scene.context.today, shape.breadth >= Breadth.FULL
    size = Size.THUMBNAIL if is_full or shape.is_very_tall else None
    keyed = zip(dailies_of(today), DIGITS[1:], strict=False)
    tiles: list[Node] = [dated_tile(scene, slot, key, size, is_brief=True) for slot, key in keyed]
    tiles.append(daily_rush_tile(scene, today, size, is_brief=True))
    grid = Grid(tiles, Space.SMALL, across=2 if shape.is_very_tall else len(tiles), grow=1)
    top, month = _top(scene, shape), _month(scene, is_large=size is not None)
    if is_full:
        parts = [Row([Column([top, grid], Space.SMALL, grow=1), month], align=Align.STRETCH)]
    else:
        parts = [top, Row([grid, month], Space.SMALL, align=Align.STRETCH)]
    return Panel(parts, Space.SMALL, Space.MEDIUM, id="today")


def _top(scene: Scene, shape: Shape) -> Row:
    context, is_roomy = scene.context, shape.breadth >= Breadth.ROOMY
    share, waiting = share_day_button(context, Day(context.today)), _waiting(scene, shape)
    if share and shape.breadth < Breadth.FULL:
        share.glyph, share.shows_text = Glyph.SHARE, False
    date = Text(day_name(context.today), Type.BODY, Ink.QUIET, wraps=False, grow=1, id="date")
    has_room = not (share or waiting) or (shape.breadth >= Breadth.FULL and not (share and waiting))
    parts = [Node(), Heading(say("Today"), Type.TITLE), date if has_room else spacer()]
    if days := context.progress.stats.streaks.current(context.today):
        words = streak_name(days) if is_roomy else number(days)
        streak = Text(words, Type.LABEL, Ink.GOLD, wraps=False, id="streak")
        streak.spoken = streak_name(days)
        parts.append(Row([Icon(Glyph.FLAME, Ink.GOLD), streak, Node()], Space.SMALL))
    return Row([*parts, *waiting, share], Space.SMALL)


def _waiting(scene: Scene, shape: Shape) -> list[Node]:
    """Offer the weekly and the monthly until they are solved. A newcomer is spared them."""
    stats = scene.context.progress.stats
    buttons: list[Node] = [
        Button(
            titles_of(slot).puzzle,
            Glyph.SPARKLE if shape.breadth >= Breadth.COMPACT else None,
            action=action,
            on_press=scene.going_to(routes.Start(slot)),
            spoken=say("Waiting: {what}", what=titles_of(slot).puzzle),
            id=slot.key,
        )
        for action, slot in longer_puzzles(scene).items()
        if stats.has_results and not stats.is_solved(slot)
    ]
    if buttons and shape.breadth >= Breadth.ROOMY:
        buttons.insert(0, Text(say("Waiting:"), Type.TAG, Ink.QUIET, wraps=False))
    return buttons


def _month(scene: Scene, is_large: bool) -> Tile:
    today = scene.context.today
    month = MonthPicture.holding(today, scene.context.progress.stats)
    count = out_of(len(month.turned), len(month.days))
    caption = dotted(say("Calendar"), count if is_large else "")
    side = _PICTURE if is_large else _SMALL_PICTURE
    return Tile(
        [
            # Under the word Calendar, the pieces' shuffled dates would look like a broken one.
            MonthView(month, side, today, is_numbered=False),
            Text(caption, Type.TAG, Ink.QUIET, Align.CENTRE, wraps=False),
        ],
        pad=Space.SMALL,
        justify=Align.CENTRE,
        width=side + 2 * Space.SMALL,
        action=Action.CALENDAR,
        on_press=scene.going_to(routes.Calendar()),
        spoken=dotted(say("Calendar"), month_title(month), month_details(month)),
        id="calendar",
    )
