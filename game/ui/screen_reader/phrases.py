"""This module puts into words what a sighted player takes in at a glance."""

from collections.abc import Iterable, Iterator, Sequence

from engine.rules.puzzle import Mark
from game.modes.arcade.events import BoardCleared, WrongShade
from game.play.commands import Redo, Undo
from game.play.events import Event, LineBroken, LineMet, Marked, Moved, Won
from game.text.formats import all_of, sentences, series, signed, stacked
from game.text.messages import say, say_count, translatable
from game.text.puzzles.names import LineName, cell_name, line_name
from game.text.puzzles.needs import needs_label
from game.ui.board.board import Board
from game.ui.board.cells import CellNode
from game.ui.board.state import cell_id, sum_id
from game.ui.board.sums import SumNode
from game.ui.board.ways import WayNode
from game.ui.studio.easel import Easel
from game.ui.tree.layout import Layout
from game.ui.tree.node import Node, State

_MARKED = {
    Mark.SHADED: translatable("Shaded"),
    Mark.CROSSED: translatable("Crossed"),
    Mark.OPEN: translatable("Cleared"),
}
_GHOSTS = {
    Mark.SHADED: translatable("shown as shaded"),
    Mark.CROSSED: translatable("shown as crossed"),
    Mark.OPEN: translatable("pointed out"),
}
_STOPS = ".!?…:。！？"  # noqa: RUF001


def as_speech(phrases: Iterable[str]) -> str:
    """Join phrases, each with a full stop, so that the voice pauses between them."""
    return sentences(*(p if p[-1] in _STOPS else say("{phrase}.", phrase=p) for p in phrases))


def as_name(labels: Iterable[str]) -> str:
    """Join labels with commas, since a voice would read out the dots that part them on screen."""
    parts = [part for label in labels for part in stacked(label).splitlines() if part]
    if any(part[-1] in _STOPS for part in parts[:-1]):
        return as_speech(parts)
    return series(parts) if parts else ""


def remarks_on(node: Node) -> Iterator[str]:
    """Yield the remarks that follow a node's name, such as that it is wrong or struck out."""
    states = node.states
    if isinstance(node, CellNode):
        if ghost := node.board.slide.ghosts.get(node.cell):
            yield say(_GHOSTS[ghost.mark])
        if State.WRONG in states:
            yield say("wrong")
        if State.SUPPOSED in states:
            yield say("your supposition")
    elif isinstance(node, WayNode):
        if node.is_struck:
            yield say("struck out")
        if node.is_tried:
            yield say("on trial")
    elif State.DOUBTED in states:
        yield say("may be misread")


def what_happened(events: Sequence[Event], layout: Layout, focused: str) -> Iterator[str]:
    """Yield a phrase for each thing that a move did. Of a winning move, say only that it won."""
    if any(isinstance(event, Won | BoardCleared) for event in events):
        yield say("Solved")
        return
    for event in events:
        match event:
            case Moved(Undo()):
                yield say("Undone")
            case Moved(Redo()):
                yield say("Redone")
            case WrongShade():
                yield say("Wrong mark")
    marked = [event for event in events if isinstance(event, Marked)]
    yield from _marks(marked, layout, focused)
    for event in events:
        match event:
            case LineMet(line):
                yield say("{line:start} is met", line=LineName(line))
            case LineBroken(line) if sum_id(line) in layout.by_id:
                yield layout.by_id[sum_id(line)].label


def _marks(marked: list[Marked], layout: Layout, focused: str) -> Iterator[str]:
    if len(marked) == 1:
        id = cell_id(marked[0].cell)
        if id == focused:
            yield say(_MARKED[marked[0].mark])
        elif id in layout.by_id:
            yield layout.by_id[id].label
        return
    marks = [event.mark for event in marked]
    if count := marks.count(Mark.SHADED):
        yield say_count("{count} cell shaded", "{count} cells shaded", count)
    if count := marks.count(Mark.CROSSED):
        yield say_count("{count} cell crossed", "{count} cells crossed", count)
    if count := marks.count(Mark.OPEN):
        yield say_count("{count} cell cleared", "{count} cells cleared", count)


def pointed_out(board: Board, with_ghosts: bool) -> Iterator[str]:
    """Name the cells that a hint's slide draws attention to."""
    puzzle, slide = board.state.puzzle, board.state.slide
    remarks = {
        cell: say(_GHOSTS[ghost.mark]) for cell, ghost in slide.ghosts.items() if with_ghosts
    }
    for cell, remark in (remarks | dict.fromkeys(slide.wrong, say("wrong"))).items():
        yield say("{cell}: {remark}", cell=cell_name(puzzle, cell), remark=remark)


def lines_in_play(board: Board) -> Iterator[str]:
    """Describe the cursor's row and column or, with no cursor, the lines being explained."""
    state = board.state
    lines = state.slide.lines if state.cursor is None else state.puzzle.lines_through(state.cursor)
    sums = {node.line: node for node in board.children if isinstance(node, SumNode)}
    for line in lines or filter(None, [state.selected_sum]):
        yield sums[line].label
        if line in state.way_counts and (standing := sums[line].state):  # Its label gives the ways.
            yield say("{need} to go", need=signed(standing.need))
        if state.settings.show_needs and (line_state := sums[line].state):
            yield from stacked(needs_label(line_state)).splitlines()[1:]  # The need has been said.
        # They are read in the order of the cells, which is how a listener will find them.
        if weights := [signed(line.weight(c)) for c in line.cells if state.marks[c] is Mark.OPEN]:
            yield say("Open weights: {weights}", weights=all_of(weights))
        else:
            yield say("No open cells")


def lines_on_easel(easel: Easel) -> Iterator[str]:
    """Give the sums and the weights that stand around the cursor of a drawing."""
    row, column = easel.desk.cursor
    for number, board in enumerate(easel.boards, 1):
        if row in board.area.rows and column in board.area.columns:
            if len(easel.boards) > 1:
                yield say("Board {number}", number=number)
            puzzle = board.puzzle
            cell = (row - board.top) * puzzle.width + column - board.left
            for line in puzzle.lines_through(cell):
                name, total = line_name(line), signed(puzzle.sum_of(line) or 0)
                yield say("{line}: sum {total}", line=name, total=total)
                yield say("{line}: weight {weight}", line=name, weight=signed(line.crossing_weight))
