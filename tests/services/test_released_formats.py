"""What a release has written opens whole in every later one. Each format adds two files."""

import shutil
from pathlib import Path

import pytest

from conftest import board
from game.cli.main import status_of
from game.model.settings import Settings
from game.model.slots import Slot
from game.scenes.common.routes import Start
from game.services.database import FORMAT

RELEASED = Path(__file__).with_name("released")


@pytest.mark.parametrize("suffix", [".sqlite3", ".kakurasu-backup"])
@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_a_released_format_opens_whole(launch, tmp_path, number, suffix):
    file = RELEASED / f"format-{number}{suffix}"
    if suffix == ".sqlite3":
        (tmp_path / "data").mkdir()
        shutil.copy(file, tmp_path / "data" / "kakurasu.sqlite3")
    else:
        assert status_of(["restore", str(file)]) == 0
    game = launch()
    for figure in (
        "1-day streak",
        "Solved in 1:01",
        "1 of 750 solved",
        "Best score 160",
        "1 of 12 lessons",
    ):
        assert figure in game.words
    saves = game.saves
    assert (saves.stats().solved, saves.stats().stars, len(saves.stats().most_hinted)) == (2, 1, 1)
    assert not saves.file.notices
    assert all(
        saved != default for saved, default in zip(saves.settings[:18], Settings(), strict=False)
    )
    assert saves.values["window/size"] == [900, 700] and saves.values["welcomed"]

    in_progress = {}
    for row in saves.rows_in_progress():
        game.go(Start(slot := Slot.from_key(row.slot)))
        in_progress[slot.source] = board(game)
    assert in_progress == {"daily": "#x", "weekly": "#", "monthly": "x", "free": "#", "opened": "#"}
    game.press("Esc", "2", "R", "K")
    assert (board(game)[:4], game.board.pen.attempt.seconds) == ("#x#x", 20)
    game.press("Esc", "F")
    assert "6×6 Easy with missing sums" in game.words
    game.press("Esc", "P")
    assert (saves.values["print/paper"], saves.values["print/count"]) == ("letter", 6)
