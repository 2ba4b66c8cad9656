import pytest

from engine.formats.codes import puzzle_of
from engine.rules.puzzle import Mark, Puzzle
from game.play.attempt import Attempt
from game.play.commands import Place, Redo, Undo
from game.play.events import Marked, Refused
from game.play.moves import Assists
from game.play.slots import Slot
from game.ui.audio.listener import BoardListener
from game.ui.audio.sounds import Sound

PUZZLE = puzzle_of("r6.10.10.8.5-c7.6.10.6.8")  # ###.. / ####. / .##.# / #.##. / ....#


@pytest.fixture
def sounds_of():
    attempt, heard = Attempt.blank(Slot.free(PUZZLE), PUZZLE), []
    listener = BoardListener(PUZZLE, lambda sound, step: heard.append((sound, step)))

    def sounds_of(*commands):
        nonlocal attempt
        heard.clear()
        for command in commands:
            attempt, events = attempt.apply(command, Assists(crosses_met_lines=True))
            listener.hear(events)
        return list(heard)

    return sounds_of


def shade(*cells):
    return Place(cells, Mark.SHADED)


def test_pitch_follows_the_weight_along_a_row_and_down_a_column(sounds_of):
    assert sounds_of(shade(0), shade(1)) == [(Sound.SHADE, 0), (Sound.SHADE, 1)]
    assert sounds_of(Place((16,), Mark.CROSSED)) == [(Sound.CROSS, 3)]
    assert sounds_of(Place((18,), Mark.SHADED, in_trial=True)) == [(Sound.TRIAL, 3)]
    assert sounds_of(Place((0,), Mark.OPEN)) == [(Sound.CLEAR, 0)]


def test_a_move_of_many_marks_is_one_sound_and_met_lines_climb_until_an_undo(sounds_of):
    assert sounds_of(shade(0, 1, 2)) == [(Sound.SHADE, 2), (Sound.LINE_MET, 0)]
    assert sounds_of(shade(5, 6, 7, 8))[1:] == [(Sound.LINE_MET, 1)]
    assert sounds_of(Undo(), Redo()) == [(Sound.UNDO, 0), (Sound.REDO, 0), (Sound.LINE_MET, 0)]


def test_a_broken_line_is_heard_over_a_met_one(sounds_of):
    assert sounds_of(shade(3, 4, 24))[1:] == [(Sound.LINE_BROKEN, 0)]


def test_the_win_takes_the_place_of_the_last_line(sounds_of):
    sounds_of(shade(0, 1, 2, 5, 6, 7, 8, 11, 12, 14, 15, 17, 18))
    assert sounds_of(shade(24)) == [(Sound.SHADE, 4), (Sound.WIN, 0)]


def test_a_refused_move_makes_no_marks_sound():
    heard = []
    BoardListener(PUZZLE, lambda sound, _: heard.append(sound)).hear([Refused((3,))])
    assert heard == [Sound.REFUSED]


def test_a_twists_pitch_goes_by_rank_and_a_minus_weight_has_its_own_sound():
    heard = []
    puzzle = Puzzle((0, 0), (0, 0, 0), across=(40, -7, 2), down=(-99, 5))
    listener = BoardListener(puzzle, lambda sound, step: heard.append((sound, step)))
    shades = [Marked(cell, Mark.SHADED, Mark.OPEN, False) for cell in (0, 1, 2, 5, 2)]
    others = [Marked(1, Mark.CROSSED, Mark.OPEN, is_trial) for is_trial in (False, True)]
    for marked in (*shades, *others):
        listener.hear([marked])
    assert heard == [
        *[(Sound.SHADE, 2), (Sound.SHADE_MINUS, 1), (Sound.SHADE, 0)],  # along the first row
        *[(Sound.SHADE, 0), (Sound.SHADE_MINUS, 1)],  # down the last column and up again
        *[(Sound.CROSS_MINUS, 1), (Sound.TRIAL_MINUS, 1)],
    ]
