import gzip
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conftest import attempt_at, board
from driver import Driver
from game.cli.main import status_of
from game.model.pen import Pen
from game.model.records import AttemptRow
from game.model.settings import Settings
from game.model.slots import Slot
from game.scenes.common.routes import Start
from game.services.backups import write_backup


def level(number):
    return Start(Slot.level("5×5 Easy", number))


@pytest.fixture
def backup(tmp_path):
    """From another computer: level 1 won, and a move on each of levels 2 and 3."""
    other = Driver(tmp_path / "other", level(1))
    other.solve()
    other.press("N", "S")
    other.go(level(3))
    other.press("X")
    other.saves.change_setting("theme", "dark")
    other.saves.change_setting("volume", 20)
    write_backup(tmp_path / "other.backup", other.saves.everything())
    other.close()
    return tmp_path / "other.backup"


def test_restoring_merges_and_is_safe_to_repeat(launch, backup):
    game = launch(level(4))
    game.solve()
    game.go(level(2))
    game.press("Right", "S")
    game.saves.change_setting("volume", 80)
    assert status_of(["restore", str(backup)]) == 0
    once = game.saves.everything()
    assert status_of(["restore", str(backup)]) == 0
    assert game.saves.everything() == once

    game = launch(level(3))
    assert (board(game), game.saves.stats().solved) == ("x", 2)
    assert (game.saves.settings.theme, game.saves.settings.volume) == ("dark", 80)
    game.go(level(2))
    assert board(game) == ".#"
    game.press("U", "U")
    assert board(game) == "#"


def test_a_blank_board_does_not_replace_one_with_marks(launch, backup):
    launch(level(3)).press("S", "U")
    assert status_of(["restore", str(backup)]) == 0
    assert board(launch(level(3))) == "x"


TAPS = st.lists(st.integers(0, 3), max_size=12)


@given(TAPS, TAPS)
def test_merging_two_histories_keeps_every_position_and_can_be_read_back(mine, theirs):
    pens = [Pen(attempt_at("r3.0-c1.1"), Settings) for _ in range(2)]
    for pen, taps in zip(pens, (mine, theirs), strict=True):
        for cell in taps:
            pen.cursor = cell
            pen.tap()
    one, other = (pen.attempt for pen in pens)
    joined = AttemptRow.of(one).joined(AttemptRow.of(other)).attempt()
    assert joined.marks == one.marks
    assert {*joined.history.positions} == {*one.history.positions, *other.history.positions}


def edited(change):
    def rewrite(data):
        content = json.loads(gzip.decompress(data))
        change(content)
        return gzip.compress(json.dumps(content).encode())

    return rewrite


FAULTS = {
    "cut short": (lambda data: data[:-9], "damaged"),
    "one bit": (lambda data: data[:99] + bytes([data[99] ^ 1]) + data[100:], "damaged"),
    "text": (lambda data: b"Rows: 1 2", "not a Kakurasu backup"),
    "other JSON": (lambda data: gzip.compress(b"[1]"), "not a Kakurasu backup"),
    "last move": (edited(lambda content: content["attempts"][-1].update(moves="99#")), "damaged"),
    "a time": (edited(lambda content: content["results"][0].update(seconds="soon")), "damaged"),
    "newer": (edited(lambda content: content.update(kakurasu_backup=99)), "newer Kakurasu"),
}


@pytest.mark.parametrize(("spoil", "message"), FAULTS.values(), ids=FAULTS)
def test_a_damaged_or_newer_backup_changes_nothing(game, backup, capsys, spoil, message):
    before = game.saves.everything()
    backup.write_bytes(spoil(backup.read_bytes()))
    assert status_of(["restore", str(backup)]) == 2
    assert message in capsys.readouterr().err and game.saves.everything() == before
