"""The Ways panel lists the ways of one row and one column, to preview, try or strike out."""

from collections.abc import Mapping
from functools import lru_cache, partial

from msgspec.structs import replace

from engine.formats.notation import line_id
from engine.rules.lines import LineState
from engine.rules.puzzle import Cell, Line, Mark, Marks
from game.play.commands import StrikeWay, TryWay
from game.play.position import Way
from game.scenes.board.control import BoardControl
from game.scenes.common.scene import Scene
from game.text.formats import signed
from game.text.hints.slides import GhostMark, Slide
from game.text.messages import say, say_count
from game.text.puzzles.names import line_name
from game.ui.board.state import NO_SLIDE, BoardState
from game.ui.board.ways import StrikeNode, WayNode
from game.ui.input.actions import Action
from game.ui.paint.metrics import Align, Shape, Space
from game.ui.paint.theme import Ink
from game.ui.tree.boxes import Column, Leftover, Row
from game.ui.tree.node import Callback, Node
from game.ui.tree.scroll import Scroll
from game.ui.widgets.panels import Panel
from game.ui.widgets.text import Heading, Text, Type, note

REST_SECONDS = 0.35  # a pointer that stays this long means a cell; one on its way does not
_MOST_LISTED = 130  # a line of twelve has 124 at most
_TIP_ROOM = 64
_ways_of = lru_cache(maxsize=8)(LineState.ways)


def _way_id(way: Way) -> str:
    return f"way/{line_id(way.line)}/{'+'.join(map(str, way.weights))}"


class WaysPanel:
    def __init__(self, scene: Scene, control: BoardControl) -> None:
        self._scene, self._control = scene, control
        self._cell: Cell = 0
        self._cursor: Cell = 0
        self._resting_on, self._rested = control.pointed, 0.0
        self._pointed: Way | None = None
        self._listed: list[Way] = []

    @property
    def is_waiting(self) -> bool:
        """Tell whether the pointer is on a new cell, which is listed if it rests there."""
        pointed = self._control.pointed
        return isinstance(pointed, int) and pointed != self._cell

    def tick(self, seconds: float) -> None:
        pointed = self._control.pointed
        self._rested = self._rested + seconds if pointed == self._resting_on else 0
        self._resting_on = pointed
        if isinstance(pointed, int) and self._rested >= REST_SECONDS:
            self._cell = pointed

    def _lines(self, slide: Slide, is_live: bool) -> list[Line]:
        """Return a hint's lines, or else those of the cell last visited or rested on."""
        puzzle, cursor = self._control.mode.attempt.puzzle, self._control.hand.cursor
        if cursor != self._cursor or self._cell >= len(puzzle.blank):
            self._cell = self._cursor = cursor
        told = (*slide.lines, *slide.broken)
        own = puzzle.lines_through(self._cell) if is_live or not told else ()
        lines = (*own, *reversed(told))
        return list({line.is_row: line for line in lines}.values())

    def shown_on(self, state: BoardState) -> BoardState:
        """Return the state with the listed lines lit, and the pointed way previewed."""
        state = replace(state, rests_on=self._cell)
        if not (way := self._pointed if self._pointed in self._listed else self._focused):
            return state
        position = self._control.mode.attempt.position
        tried = position.trying(way)
        ghosts = {
            cell: GhostMark(tried.trial[cell])
            for cell in way.line.cells
            if tried.trial[cell] is not position.trial[cell]
        }
        return replace(state, slide=Slide("", (way.line,), ghosts, marks=tried.shown))

    def needs_all_room(self, shape: Shape) -> bool:
        """Tell whether the card must give way, as in a small window when a way has focus."""
        is_shown = self._scene.context.settings.show_ways
        return is_shown and shape.is_snug and self._focused is not None

    @property
    def _focused(self) -> Way | None:
        return next((way for way in self._listed if _way_id(way) == self._scene.focus.id), None)

    def take_focus(self, slide: Slide = NO_SLIDE) -> None:
        self.view(slide, is_live=True)
        if self._listed:
            self._scene.focus.move_to(_way_id(self._listed[0]))

    def view(self, slide: Slide, is_live: bool) -> Node:
        """List the ways left by a slide's marks. Unless `is_live`, they cannot be pressed."""
        self._listed = []
        lists = [self._list(line, slide.marks, is_live) for line in self._lines(slide, is_live)]
        return Column([*lists, self._tip()], id="ways_panel")

    def _tip(self) -> Node | None:
        """Explain the panel, until the player has tried or struck a way on this board."""
        position = self._control.mode.attempt.position
        if not (self._listed and self._may_try) or position.has_trial or position.struck:
            return None
        tip = say("Choose a way to try it, or × to strike it out.")
        return Leftover([note(tip, Align.CENTRE, "ways/tip")], least=_TIP_ROOM)

    def _list(self, line: Line, given: Marks | None, is_live: bool) -> Node:
        attempt = self._control.mode.attempt
        id = "ways/row" if line.is_row else "ways/column"
        position, total = attempt.position, attempt.puzzle.sum_of(line)
        marks = given or (position.marks if position.supposes_in(line) else position.shown)
        state = None if total is None else LineState.of(line, total, marks)
        found = _ways_of(state) if state and state.open else []
        shaded = line.weights(marks, Mark.SHADED)
        ways = [Way(line, tuple(sorted((*shaded, *new)))) for new in found[:_MOST_LISTED]]
        struck = len(position.struck.intersection(ways))
        words = _count(state, len(found), struck)
        count = Text(words, Type.NOTE, Ink.QUIET, wraps=False, id=f"{id}/count")
        title = Heading(line_name(line), Type.LABEL, wraps=False, id=f"{id}/line")
        rows = [self._row(way, state, is_live) for way in ways if state]
        if more := len(found) - len(ways):
            rows.append(note(say_count("and {count} more", "and {count} more", more)))
        return Panel(
            [
                Row([title, Node(grow=1), count], Space.HAIR),
                Scroll(Column(rows, Space.NONE), id=f"{id}/scroll") if rows else None,
            ],
            Space.HAIR,
            Space.MEDIUM,
            id=id,
        )

    def _row(self, way: Way, state: LineState, is_live: bool) -> Node:
        control, position = self._control, self._control.mode.attempt.position
        is_struck = way in position.struck
        is_tried = position.supposes(way)
        chosen = tuple(weight for weight in way.weights if weight in state.open)
        open_weights = [weight for weight in way.line.ruler if weight in state.open]
        node = WayNode(
            open_weights, chosen, is_struck, is_tried and is_live, id=_way_id(way), grow=1
        )
        if not is_live:
            return node
        self._listed.append(way)
        strike = control.command(StrikeWay(way))
        node.on_press = control.command(TryWay(way)) if self._may_try else strike
        node.on_point, node.on_leave = partial(self._point, way), partial(self._point, None)
        node.actions = self._actions(way, strike)
        name = say("Bring back") if is_struck else say("Strike out")
        striker = StrikeNode(name, is_struck, on_press=strike, id=f"{node.id}/strike")
        return Row([node, striker], Space.HAIR)

    @property
    def _may_try(self) -> bool:
        return self._scene.context.settings.trial_marks

    def _point(self, way: Way | None) -> None:
        self._pointed = way

    def _actions(self, way: Way, strike: Callback) -> Mapping[Action, Callback]:
        to_board = self._scene.focus.reset
        return {
            Action.UP: partial(self._step, way, -1),
            Action.DOWN: partial(self._step, way, 1),
            **dict.fromkeys((Action.CROSS, Action.TAP_CROSS, Action.CLEAR), strike),
            **dict.fromkeys((Action.LEFT, Action.RIGHT, Action.BACK, Action.CHOOSE_WAY), to_board),
        }

    def _step(self, start: Way, by: int) -> None:
        self._pointed = None
        way = self._listed[(self._listed.index(start) + by) % len(self._listed)]
        self._scene.focus.move_to(_way_id(way))


def _count(state: LineState | None, ways: int, struck: int) -> str:
    if state is None:
        return say("no sum")
    if state.standing.is_broken:
        return say("no way")
    if state.has_enough:
        return say("met")
    if struck:
        return say_count("{count} way left", "{count} ways left", ways - struck)
    return say_count(
        "{count} way to add {need}", "{count} ways to add {need}", ways, need=signed(state.need)
    )
