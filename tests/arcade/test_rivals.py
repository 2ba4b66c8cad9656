from base64 import b32encode
from contextlib import suppress
from zlib import crc32

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from arcade_runs import NOW, start, state_of
from game.modes.arcade.challenges import LONGEST_NAME, BadChallenge, Challenge, challenge_in
from game.modes.arcade.rivals import Outcome, race_with, rival_run, rivalries
from game.modes.arcade.starts import new_record, run_from, starting_state
from game.progress.items.runs import ArcadeMode, RunRecord
from game.progress.items.work import Version, Work
from game.progress.progress import Progress
from game.storage.items.checks import checked
from game.storage.items.damage import Damaged
from game.storage.items.merging import merged
from game.storage.saves import Saves

RUSH, DAILY, SURVIVAL, SPRINT, EXPEDITION = ArcadeMode


def mine(seed, score, run_id=None, **fields):
    return RunRecord(run_id or seed, RUSH, seed, NOW, score=score, pace=((9, score),), **fields)


def theirs(seed, score, name="Ada"):
    return Challenge(RUSH, seed, ((9, score),), name=name)


def test_a_code_with_a_name_or_a_variant_never_changes_its_meaning():
    sent = Challenge(SPRINT, "123456", ((9.37, 0), (20.1, 0)), 6, "Zoë 花")
    assert (
        sent.code == "race2-apamibygavng72ybecyykavja4alccaacdu2cny"
        and challenge_in(sent.code) == sent
    )


@given(st.text(st.characters(), max_size=40))
def test_any_typed_name_travels_as_one_short_line(typed):
    sent = Challenge.of(mine("7", 1), typed)
    assert challenge_in(sent.code) == sent and len(sent.name) <= LONGEST_NAME
    assert len(sent.name.splitlines()) <= 1 and not {*sent.name} & {*"\0\x1b\u202e\ud800"}


@pytest.mark.parametrize(
    "forged",
    [
        *(theirs("7", 1, name) for name in ("a" * 21, "a\nb", "\u202eab", "\ud800", " a")),
        *(Challenge(mode, "7", (), variant) for mode, variant in [(RUSH, 1), (SPRINT, 99)]),
        Challenge(EXPEDITION, "7", ()),
        Challenge(SPRINT, "7", ((1, 0),) * 6, 5),
    ],
)
def test_a_code_that_the_game_would_not_write_is_refused_despite_its_checksum(forged):
    with pytest.raises(BadChallenge):
        challenge_in(forged.code)


@given(st.lists(st.integers(0, 6), min_size=4, max_size=4), st.binary(max_size=12))
def test_any_bytes_with_a_right_checksum_are_refused_or_can_be_saved_and_raced(head, rest):
    packed = bytes(head) + rest
    letters = b32encode(packed + crc32(packed).to_bytes(4)).decode().rstrip("=")
    with suppress(BadChallenge):
        rival = challenge_in(f"race2-{letters}")
        checked(rival_run(rival))
        record = checked(new_record(rival.mode, rival, "id", NOW, Progress()))
        assert run_from(starting_state(record, rival)).rival == rival


def test_a_reply_is_judged_against_the_first_run_on_its_boards_once_that_is_over():
    progress, reply = Progress(), theirs("7", 200)
    assert race_with(reply, progress) is None
    state = state_of(start(RUSH))
    progress.take([state.record, Work("id", (Version("id", state, {}, 0),))])
    assert race_with(reply, progress) is None
    practice = mine("7", 900, "again", moment=5, is_practice=True)
    progress.take([mine("7", 100, "id"), Work("id", (Version("id", None, {}, 0),)), practice])
    assert race_with(reply, progress).outcome is Outcome.LOST


def test_the_tally_is_saved_and_counts_no_race_twice(tmp_path):
    saves = Saves(tmp_path, 0.01, NOW.timestamp)
    for seed in "123":
        saves.keep_work(seed, None, "visit", None, mine(seed, 100))
    replies = [theirs("1", 50), theirs("1", 50), theirs("1", 999, "ADA"), theirs("2", 150)]
    replies += [theirs("4", 1), theirs("3", 100, "{0} Bo"), theirs("3", 1, "")]
    for reply in replies:
        saves.note_rival(rival_run(reply))
    saves.close()
    again = Saves(tmp_path, 0.01, NOW.timestamp)
    assert rivalries(again.progress) == [("{0} Bo", 0, 0, 1), ("Ada", 1, 1, 0)]
    again.close()


def test_a_merge_keeps_a_friends_first_run_and_every_charm_found():
    first, second = rival_run(theirs("1", 50)), replace(rival_run(theirs("1", 99)), order=1)
    assert merged(first, second) == merged(second, first) == first
    here, there = mine("1", 5, charms=("owl",)), mine("1", 9, charms=("key",))
    assert merged(here, there) == merged(there, here) == replace(there, charms=("key", "owl"))


@pytest.mark.parametrize("fault", [{"code": "race2-aaaa"}, {"code": "hello"}, {"id": "other"}])
def test_a_saved_rival_is_checked(fault):
    with pytest.raises(Damaged):
        checked(replace(rival_run(theirs("1", 50)), **fault))
