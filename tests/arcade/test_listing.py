import json

from arcade_runs import clear, start
from engine.formats.notation import code_of
from game.cli.main import main
from game.progress.items.runs import ArcadeMode


def test_daily_rush_lists_the_boards_that_the_run_deals(capsys):
    assert main(["daily", "--rush", "--date", "2027-01-01", "--json"]) == 0
    listed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [board["board"] for board in listed] == list(range(1, 31))
    run = start(ArcadeMode.DAILY, "2027-01-01")
    for board in listed[:8]:
        assert (board["code"], board["date"]) == (code_of(run.attempt.puzzle), "2027-01-01")
        clear(run)
