"""Whatever a backup holds, it is refused or else every screen can show it.

To try every change to every field, run this file with `KAKURASU_ODD_BACKUPS=100000`.
"""

import gzip
import json
import os
import random

import pytest

from conftest import ROOT
from driver import Driver
from game.progress.items.runs import ArcadeMode
from game.scenes.common import routes
from game.system.files import FileError

TRIED = int(os.environ.get("KAKURASU_ODD_BACKUPS", 40))
ODD = {
    int: (0, 7, 2**61),
    float: (0.0, 1e12),
    str: ("", "x", "0001-01-01", "9999-12-31", "0001-01-01T00:00:00", "9999-12-31T23:59:59+09:00"),
    bool: (False, True),
    list: ([],),
    type(None): (7, "0001-01-01"),
}
SLOTS = ("level/easy-5/0", "level/new-5/1", "daily/2026-12-31/new", "journey/new/", "free//")
SCREENS = (
    routes.Statistics(),
    routes.Calendar(),
    routes.Levels(),
    routes.FreePlay(),
    routes.Journey(),
    routes.Open(),
    routes.Edit(),
    routes.Print(),
    routes.Arcade(),
)


def changes(value):
    """Yields the value with one of its parts, or the whole of it, made odd."""
    is_slot = isinstance(value, str) and value.count("/") == 2
    yield from (odd for odd in (SLOTS if is_slot else ODD.get(type(value), ())) if odd != value)
    for place, part in enumerate(value if isinstance(value, list) else ()):
        yield from ([*value[:place], odd, *value[place + 1 :]] for odd in changes(part))


def show_everything(game):
    for route in SCREENS:
        game.go(route)
        assert game.layout
    for mode in ArcadeMode:
        game.go(routes.Arcade())
        if not game.has(f"{mode}/share"):
            game.click(mode)
        game.click(f"{mode}/share")
    for version, state in game.progress.runs_under_way():
        game.go(routes.ArcadeRun(state.record.mode, saved=version))
        game.wait(3)
        game.press("S", "Esc")
    for slot in game.progress.in_progress():
        game.go(routes.Start(slot))
        game.press("H", "Ctrl+R")
        game.solve()
        game.press("N")
    game.go(routes.Home())
    assert game.layout


@pytest.mark.timeout(10 * TRIED)
def test_a_backup_with_one_odd_field_never_closes_the_game(tmp_path):
    released = ROOT / "tests" / "storage" / "released" / "format-3.kakurasu-backup"
    heading, *items = map(json.loads, gzip.decompress(released.read_bytes()).splitlines())
    odd_items = [odd for item in items for odd in changes(item)]
    restored = 0
    for number, odd in enumerate(random.Random(1).sample(odd_items, min(TRIED, len(odd_items)))):
        backup = tmp_path / f"{number}.backup"
        backup.write_bytes(gzip.compress("\n".join(map(json.dumps, [heading, odd])).encode()))
        game = Driver(tmp_path / str(number))
        try:
            game.saves.restore(backup)
        except FileError:
            continue
        else:
            restored += 1
            game.saves.catch_up()
            show_everything(game)
        finally:
            game.close()
    assert restored > 0
