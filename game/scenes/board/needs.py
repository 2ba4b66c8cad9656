"""The Needs panel adds up the pointed row and column, so that the player does not have to."""

from engine.rules.lines import LineState, Standing
from engine.rules.puzzle import Line
from game.text.messages import say
from game.text.puzzles.needs import needs_label
from game.ui.board.board import Board
from game.ui.board.needs import NeedsNode
from game.ui.board.state import BoardState
from game.ui.paint.metrics import Align, Space
from game.ui.paint.theme import Ink
from game.ui.tree.boxes import Column, Leftover, Row
from game.ui.tree.node import Node
from game.ui.widgets.panels import Panel

_HEIGHT = 128  # of the panel with its names and bars, in units


def needs_panel(holder: Node, is_brief: bool = False, is_across: bool = False) -> Node | None:
    """Return the panel for the board in `holder`, if that is being played and the setting is on.

    The row stands over the column or, with `is_across`, beside it.
    """
    state = next((node.state for node in holder.walk() if isinstance(node, Board)), None)
    if not (state and state.cursor is not None and state.settings.show_needs):
        return None
    items: list[Node] = [_needs(state, line, is_brief) for line in state.pointed_row_and_column]
    if is_across:
        for item in items:
            item.grow = 1
        items = [Row(items, Space.WIDE)]
    gap = Space.NONE if is_brief else Space.MEDIUM
    return Panel(items, gap, Space.MEDIUM, id="needs")


def needs_if_room(holder: Node) -> Node:
    """Return a node that takes a column's spare height, and shows the panel if it fits there."""
    return Leftover([Column([needs_panel(holder)], justify=Align.END)], least=_HEIGHT)


def _needs(board: BoardState, line: Line, is_brief: bool) -> NeedsNode:
    total = board.puzzle.sum_of(line)
    state = None if total is None else LineState.of(line, total, board.marks)
    text = needs_label(state) if state else say("no sum")
    id = "needs/row" if line.is_row else "needs/column"
    return NeedsNode(line, state, text, _ink(board, state), is_brief, id=id)


def _ink(board: BoardState, state: LineState | None) -> Ink:
    if state is None:
        return Ink.QUIET
    if (standing := state.standing) is Standing.MET:
        return Ink.MET
    return Ink.BROKEN if standing.is_broken and board.settings.live_red else Ink.GOLD
