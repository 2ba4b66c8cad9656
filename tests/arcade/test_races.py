from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from arcade_runs import NOW, clear, start
from game.modes.arcade.challenges import (
    BadChallenge,
    Challenge,
    Fault,
    challenge_in,
    holds_challenge,
)
from game.modes.arcade.ghost import Ghost
from game.modes.arcade.starts import new_record
from game.progress.items.runs import ArcadeMode, RunRecord
from game.progress.progress import Progress
from game.text.modes.arcade import share_text

RUSH, DAILY, SURVIVAL, SPRINT, EXPEDITION = ArcadeMode
RACE = Challenge(RUSH, "123456", ((9, 160), (20, 480), (41, 960)))


def fault_in(text):
    with pytest.raises(BadChallenge) as caught:
        challenge_in(text)
    return caught.value.fault


@pytest.mark.parametrize(("mode", "seed"), [(RUSH, "0"), (DAILY, "2027-01-05"), (SURVIVAL, "99")])
def test_the_shared_text_carries_the_seed_and_the_pace(mode, seed):
    run = start(mode, seed)
    clear(run, 5, 7.3)
    text = share_text(run.record)
    assert len(text) < 140 and f"{run.record.score:,} points · 5 boards" in text
    for sent in (text, text.upper(), f'Look: "{text}".\r\n'):
        assert challenge_in(sent) == Challenge(mode, seed, run.record.pace)


def test_a_code_never_changes_its_meaning():
    assert RACE.code == "race1-adamibyjuaaqxqaccxqah6fesmsa"


def test_one_point_is_singular_and_practice_says_so():
    run = RunRecord("id", DAILY, "2027-01-05", NOW, NOW.date(), 1, 1, is_practice=True)
    assert share_text(run).splitlines()[:2] == [
        "Kakurasu Daily Rush · 5 January · Practice",
        "1 point · 1 board",
    ]


def test_any_letter_changed_dropped_or_cut_off_is_damage():
    code = RACE.code
    for at in range(len("race1-"), len(code)):
        others = [letter for letter in "abz27019 " if letter != code[at]]
        changed = [code[:at] + letter + code[at + 1 :] for letter in ("", *others)]
        assert {fault_in(text) for text in (code[:at], *changed)} == {Fault.DAMAGED}


def test_other_faults():
    assert fault_in(RACE.code.replace("race1", "race3")) is Fault.NEWER
    assert fault_in("race1-" + "7" * 10**6) is Fault.DAMAGED
    for text in ("", "r6.10.10.8.5-c7.6.10.6.8", "terrace1-a"):
        assert fault_in(text) is Fault.NO_CODE and not holds_challenge(text)


@given(st.text("abcdefghijklmnopqrstuvwxyz234567", max_size=60))
def test_letters_at_random_are_damage(letters):
    assert fault_in(f"race1-{letters}") is Fault.DAMAGED


def test_a_ghost_keeps_pace_by_time_in_rush_and_by_boards_in_survival():
    run = RunRecord("id", RUSH, "1", NOW, boards=1)
    ghost = Ghost.of(run, RACE, Progress())
    at = [ghost.score_beside(replace(run, seconds=seconds)) for seconds in (8.9, 9, 30, 999)]
    assert at == [0, 160, 480, 960] and ghost.is_friend
    assert ghost.score_beside(replace(run, mode=SURVIVAL, seconds=999)) == 160


def test_with_no_friend_the_ghost_is_the_best_run_even_one_from_format_1():
    progress, run = Progress(), RunRecord("id", RUSH, "1", NOW, score=5000, boards=9)
    progress.take([run])
    assert Ghost.of(run, None, progress) is None
    progress.take([RunRecord("old", RUSH, "", NOW, score=900, boards=3, seconds=210)])
    assert Ghost.of(run, None, progress) == (((70, 300), (140, 600), (210, 900)), False, "")


def test_only_the_days_first_daily_rush_counts():
    progress, friend = Progress(), Challenge(DAILY, "2027-01-05", ())
    first = new_record(DAILY, friend, "a", NOW, progress)
    progress.take([first])
    tomorrow = NOW + timedelta(1)
    assert (first.is_practice, first.day) == (False, date(2027, 1, 5))
    assert new_record(DAILY, None, "b", NOW, progress).is_practice
    assert not new_record(DAILY, None, "b", tomorrow, progress).is_practice
    late = new_record(DAILY, friend, "b", tomorrow, Progress())
    assert late.is_practice and late.seed == first.seed


def test_a_race_counts_only_the_first_time_that_its_boards_are_seen():
    progress = Progress()
    first = new_record(RUSH, RACE, "a", NOW, progress)
    progress.take([first])
    assert first.seed == RACE.seed and not first.is_practice
    assert new_record(RUSH, RACE, "b", NOW, progress).is_practice
    assert len({new_record(RUSH, None, id_, NOW, progress).seed for id_ in "abc"}) == 3
