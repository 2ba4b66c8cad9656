"""Two boards can share a screen, each with its own nodes, keys, motion and effects."""

import pygame
import pytest

from audit import faults
from conftest import HARD, attempt_at
from engine.rules.puzzle import Mark, cells_with
from game.app import stack
from game.play.events import LineBroken, Marked
from game.scenes.board.control import BoardControl
from game.scenes.board.ways import WaysPanel
from game.scenes.common.routes import Help
from game.scenes.common.scene import Scene
from game.ui.board.state import NO_SLIDE
from game.ui.effects.flights import Flight
from game.ui.paint.metrics import Align
from game.ui.screen_reader.phrases import what_happened
from game.ui.tree.boxes import Column, Row

SIDES = [("left", "right"), ("right", "left")]


class PlainPlay:
    def __init__(self):
        self.attempt = attempt_at(HARD)

    def apply(self, command, assists):
        self.attempt, events = self.attempt.apply(command, assists)
        return events


class TwoBoards(Scene):
    """Both boards hold the same puzzle, so nothing but their ids tells them apart."""

    def __init__(self, context):
        super().__init__(context)
        self.controls = {id: BoardControl(self, PlainPlay(), id) for id in SIDES[0]}
        self.ways = {id: WaysPanel(self, control) for id, control in self.controls.items()}

    def view(self, shape):
        return Row([*map(self._side, self.controls.values())], align=Align.STRETCH)

    def _side(self, control):
        board = control.view(control.state, not control.mode.attempt.is_solved)
        ways = self.ways[control.id].view(NO_SLIDE, is_live=True)
        return Column([board, ways], grow=1, actions=control.actions())


@pytest.fixture
def pair(home, monkeypatch):
    monkeypatch.setattr(stack, "open_scene", lambda context, route: TwoBoards(context))
    home.go(Help())
    home.still_picture()
    return home


def marks_on(game, id):
    return game.scene.controls[id].mode.attempt.marks


def pixels_of(game, id):
    return pygame.image.tobytes(game.picture().subsurface(game.node(id).rect), "RGB")


def looks_over_time(game, id):
    """Return each different look of a board in the next half second, under any flying effects."""
    game.scene.effects.clear()
    looks = set()
    for _ in range(8):
        game.wait(0.06)
        looks.add(pixels_of(game, id))
    return looks


def test_no_two_nodes_share_an_id(pair):
    assert [*faults(pair.layout)] == []


@pytest.mark.parametrize(("own", "other"), SIDES)
def test_a_click_marks_and_animates_only_its_own_board(pair, own, other):
    pair.click(f"{own}/cell/0")
    assert marks_on(pair, own)[0] is Mark.SHADED and not any(marks_on(pair, other))
    flights = [(e.start, e.end) for e, _ in pair.scene.effects.running if isinstance(e, Flight)]
    assert flights == [(f"{own}/cell/0", f"{own}/sum/{line}") for line in ("r1", "c1")]


@pytest.mark.parametrize(("own", "other"), SIDES)
@pytest.mark.parametrize("cells", [(0, 1, 2), (4, 3), range(25)], ids=["met", "broken", "won"])
def test_the_same_move_on_the_second_board_leaves_the_first_still(pair, own, other, cells):
    solution = cells_with(attempt_at(HARD).solution, Mark.SHADED)
    cells = solution if len(cells) == 25 else cells
    for id in (other, own):
        pair.still_picture()
        pair.click(*(f"{id}/cell/{cell}" for cell in cells))
    assert len(looks_over_time(pair, other)) == 1


def test_a_win_locks_only_its_own_board_and_a_deal_moves_only_its_own(pair):
    pair.click(*(f"right/cell/{c}" for c in cells_with(attempt_at(HARD).solution, Mark.SHADED)))
    assert pair.node("right").state.is_won and not pair.node("left").state.is_won
    assert len(looks_over_time(pair, "right")) > 1
    pair.click("right/cell/3", "left/cell/3")
    assert (marks_on(pair, "left")[3], marks_on(pair, "right")[3]) == (Mark.SHADED, Mark.CROSSED)
    pair.still_picture()
    pair.scene.controls["right"].mode.attempt = attempt_at(HARD)
    pair.scene.controls["right"].deal()
    pair.post(pygame.WINDOWEXPOSED)
    assert len(looks_over_time(pair, "left")) == 1


@pytest.mark.parametrize(("own", "other"), SIDES)
def test_the_keys_go_to_the_board_that_was_clicked_last(pair, own, other):
    pair.click(f"{other}/cell/0", f"{own}/cell/5")
    pair.press("Right", "Space", "Right", "X")
    assert marks_on(pair, own)[5:8] == (Mark.SHADED, Mark.SHADED, Mark.CROSSED)
    assert cells_with(marks_on(pair, other), Mark.OPEN) == [*range(1, 25)]


def test_a_move_is_spoken_from_the_board_that_has_the_focus(pair):
    pair.click("right/cell/4", "right/cell/3")
    events = [
        Marked(3, Mark.SHADED, Mark.OPEN, False),
        LineBroken(attempt_at(HARD).puzzle.lines[0]),
    ]
    spoken = [*what_happened(events, pair.layout, "right/cell/3")]
    assert spoken == ["Shaded", "Row 1 is 3 over"]
