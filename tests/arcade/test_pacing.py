from game.modes.arcade.pacing import Pacing, RunPhase


def phases_ended(pacing, hundredths, has_next_board=True):
    ended = (pacing.tick(0.01, has_next_board) for _ in range(hundredths))
    return [phase for phase in ended if phase]


def test_a_run_begins_within_two_seconds():
    assert phases_ended(Pacing(), 199) == [RunPhase.THREE, RunPhase.TWO, RunPhase.ONE]


def test_play_goes_on_within_seven_tenths_of_a_second_of_a_solved_board():
    pacing = Pacing()
    pacing.begin(RunPhase.CLEARED)
    assert phases_ended(pacing, 69) == [RunPhase.CLEARED, RunPhase.ARRIVING]


def test_a_solved_board_stays_until_there_is_another_which_then_has_its_whole_arrival():
    pacing = Pacing()
    pacing.begin(RunPhase.CLEARED)
    assert phases_ended(pacing, 500, has_next_board=False) == []
    assert phases_ended(pacing, 20) == [RunPhase.CLEARED]
