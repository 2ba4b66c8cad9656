"""With minus weights a met line may need more cells, so nothing may cross its rest too soon."""

from engine.formats.notation import marks_from, signs_of
from engine.rules.lines import may_cross_rest
from engine.rules.puzzle import Mark, Puzzle
from game.play.commands import CrossRest, Place
from game.play.events import LineBroken, LineMet
from game.play.history import History
from game.play.moves import Assists, events_between, history_after
from game.play.position import Position

SOLUTION = marks_from("#### x##x")
PUZZLE = Puzzle.from_shading(SOLUTION, 4, across=(1, 2, -3, 4))
TOP_ROW = PUZZLE.lines[0]  # its sum is 4, and so is 4 + 1 + 2 − 3


def after(*commands, crosses_met_lines=False, finishes=True):
    history = History.of([Position.of(PUZZLE.blank)])
    for command in commands:
        history = history_after(command, PUZZLE, history, Assists(crosses_met_lines, finishes))
    return history.now


def shade(*cells):
    return Place(cells, Mark.SHADED)


def test_a_met_line_with_another_way_is_not_crossed_by_hand_or_by_the_game():
    assert not may_cross_rest(PUZZLE, TOP_ROW, after(shade(3)).marks)
    assert signs_of(after(shade(3), CrossRest((TOP_ROW,), False)).shown) == "...#...."
    assert signs_of(after(shade(3), crosses_met_lines=True).shown) == "...#...x"


def test_its_rest_is_crossed_once_that_is_its_only_way():
    moves = shade(3), Place((0,), Mark.CROSSED)
    assert signs_of(after(*moves, CrossRest((TOP_ROW,), False)).marks) == "xxx#...."
    assert signs_of(after(*moves, crosses_met_lines=True).marks) == "xxx#...x"


def test_a_rest_that_only_a_trial_mark_rules_out_is_crossed_in_trial_marks():
    position = after(shade(3), Place((0,), Mark.CROSSED, True), CrossRest((TOP_ROW,), False))
    assert (signs_of(position.marks), signs_of(position.trial)) == ("...#....", "xxx.....")


def test_a_line_may_pass_its_sum_and_come_back():
    met, over, back = after(shade(3)), after(shade(3, 0, 1)), after(shade(3, 0, 1, 2))
    assert LineBroken(TOP_ROW) not in events_between(PUZZLE, met, over)
    assert LineMet(TOP_ROW) in events_between(PUZZLE, over, back)


def test_meeting_the_last_sum_finishes_the_board():
    assert after(shade(0, 1, 2, 3, 5, 6)).marks == SOLUTION
