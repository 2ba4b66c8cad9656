"""Commands in, events out, with no window."""

import pytest
from msgspec.structs import replace

from conftest import HARD, attempt_at
from engine.core.network import never
from engine.formats.notation import marks_from, signs_of
from engine.reasoning.hints import Reveal
from engine.rules.puzzle import Mark
from game.play import commands, hinting
from game.play.commands import Place
from game.play.events import LineBroken, LineMet, Marked, Moved, Refused, Won
from game.play.hand import DragStyle, Hand
from game.play.history import History
from game.play.moves import Assists
from game.play.position import Position, Way

SHADED, CROSSED, OPEN = Mark.SHADED, Mark.CROSSED, Mark.OPEN


@pytest.fixture
def blank():
    return attempt_at(HARD)


def after(attempt, *moves, assists=None):
    for command in moves:
        attempt = attempt.apply(command, assists or Assists()).attempt
    return attempt


def test_a_command_says_what_it_did_and_changes_nothing_that_it_was_given(blank):
    command, row = Place((1, 3), SHADED), blank.puzzle.lines[0]
    moved, events = blank.apply(command, Assists())
    assert events == [
        Marked(1, SHADED, OPEN),
        Marked(3, SHADED, OPEN),
        LineMet(row),
        Moved(command),
    ]
    assert not blank.has_moves
    assert LineBroken(row) in moved.apply(Place((4,), SHADED), Assists()).events


def test_a_command_that_changes_nothing_has_no_events(blank):
    idle = (
        Place((0,), OPEN),
        commands.Undo(),
        commands.Redo(),
        commands.Finish(),
        commands.Reset(),
    )
    assert all(blank.apply(command, Assists()) == (blank, []) for command in idle)


def test_a_refused_move_is_never_made(blank):
    def judge(move):
        return Refused(tuple(move.new_marks))

    assert blank.apply(Place((0, 1, 2), SHADED), Assists(), judge) == (blank, [Refused((0, 1, 2))])


def test_the_last_sum_wins_once_and_locks_the_board(blank):
    shaded = tuple(cell for cell, mark in enumerate(blank.solution) if mark is SHADED)
    won, events = blank.apply(Place(shaded, SHADED), Assists())
    assert won.marks == blank.solution and events[-1] == Won()
    assert won.apply(commands.Undo(), Assists()) == (won, [])
    assert after(blank, Place(shaded, SHADED), assists=Assists(finishes=False)).can_finish
    assert not after(blank, Place(shaded, SHADED, in_trial=True)).is_solved


def test_a_growing_drag_is_one_move_and_leaves_no_stale_automatic_cross(blank):
    drags = [Place((0, 1, 2, 3)[:n], SHADED, drag_start=blank.history) for n in (1, 2, 3, 4)]
    assists = Assists(crosses_met_lines=True)
    assert signs_of(after(blank, *drags[:3], assists=assists).marks).startswith("###xx")
    dragged = after(blank, *drags, assists=assists)
    assert signs_of(dragged.marks).startswith("####.") and dragged.history.last.place == 1


def test_a_line_met_only_on_trial_is_crossed_only_on_trial(blank):
    crossed = after(blank, Place((1, 3), SHADED, True), commands.CrossRest(blank.puzzle.lines[:1]))
    assert crossed.position.trial[:5] == marks_from("x#x#x") and not any(crossed.marks)


def test_a_struck_way_stays_struck_as_marks_go_down_until_reset(blank):
    way = Way(blank.puzzle.lines[0], (1, 5))
    struck = after(blank, commands.StrikeWay(way), Place((0,), SHADED))
    assert struck.position.struck == {way}
    assert not after(struck, commands.StrikeWay(way)).position.struck
    assert not after(struck, commands.Reset()).position.struck


def test_a_long_history_shares_its_past():
    positions = [Position.of((Mark(n % 3),)) for n in range(50_000)]
    history = History.of(positions, undone=2)
    branched = history.then(Position((OPEN,), (SHADED,)))
    assert branched.current.before is history.current and not branched.can_redo
    assert history.redone().redone().now == positions[-1] and history.last.path() == positions


def test_a_long_history_is_written_out_without_its_past():
    history = History.of([Position.of((Mark(n % 3),)) for n in range(5000)], undone=2000)
    assert repr(history) == f"UndoHistory(move 2999 of 4999: {history.now})"


def test_the_hand_follows_trial_marks_through_undo_and_prefers_the_line_it_dragged(blank):
    hand = Hand(blank.puzzle)
    tried = after(blank, Place((0,), SHADED, True), commands.DiscardTrial())
    undone, events = tried.apply(commands.Undo(), Assists())
    hand.follow(events, undone.position)
    assert hand.in_trial
    hand.follow(undone.apply(commands.Redo(), Assists()).events, tried.position)
    assert not hand.in_trial
    hand = Hand(blank.puzzle)
    attempt = after(blank, hand.tap(blank, CROSSED, DragStyle()))
    dragged, events = attempt.apply(hand.step(1, 0), Assists())
    hand.follow(events, dragged.position)
    assert hand.touched[0] == blank.puzzle.lines[5]


def test_reveals_keep_to_the_solution_that_they_began_with(monkeypatch):
    attempt = attempt_at("rx.x.x-cx.x.x")
    hint, solution = hinting.search_hint(attempt, (), never)
    attempt = replace(attempt, hinted_from=solution)
    monkeypatch.setattr(hinting, "nearest_solution", lambda *_: pytest.fail("searched again"))
    for _ in range(5):
        assert isinstance(hint, Reveal)
        attempt = after(
            attempt,
            commands.ApplyHint(hint.applied_to(attempt.marks)),
            assists=Assists(finishes=False),
        )
        hint, followed = hinting.search_hint(attempt, (), never)
        assert followed == solution
