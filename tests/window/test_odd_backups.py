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
from gallery_arcade import (
    COUNTDOWN_SECONDS,
    clear_boards,
    reach_stall,
    shade_solution,
    slip,
    take_door,
)
from gallery_murals import small_gift
from gallery_studio import FOX
from game.modes.arcade.challenges import Challenge
from game.modes.studio.gifts_kept import kept_gifts
from game.progress.items.runs import ArcadeMode
from game.scenes.common import routes
from game.scenes.common.gifts import keep_gift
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


def items_in(backup):
    return [*map(json.loads, gzip.decompress(backup.read_bytes()).splitlines())]


def studio_items(folder):
    """Return a heading, and the items of a drawing, a gift and a twist's draft."""
    game = Driver(folder, routes.Draw(FOX))
    keep_gift(game.saves, small_gift("Title", "Message"))
    game.press("S", "Space")
    game.go(routes.Edit())
    game.press(*"W1,-2,4")
    game.saves.back_up(folder / "backup")
    game.close()
    heading, *items = items_in(folder / "backup")
    items = [item for item in items if item[0] in ("work", "gift")]
    assert len(items) == 3
    return [heading, *items]


def released_items(_folder):
    return items_in(ROOT / "tests" / "storage" / "released" / "format-3.kakurasu-backup")


def show_the_studio(game):
    for route in (routes.Studio(), routes.Gifts(), routes.Open(), routes.Edit()):
        game.go(route)
        assert game.layout
    for version, _ in game.progress.drawings():
        game.go(routes.Draw(version))
        game.press("Space", "U", "T")
    for kept in kept_gifts(game.progress):
        game.go(routes.Uncover(kept))
        assert game.layout


def arcade_items(folder):
    """Return a heading, and the items of a raced Sprint and of two Expeditions under way."""
    game = Driver(folder)
    game.paste(Challenge(ArcadeMode.SPRINT, "7", ((9.5, 0), (20.0, 0)), 4, "Sam").code)
    game.wait(COUNTDOWN_SECONDS)
    clear_boards(game, 1)
    for rival in (None, Challenge(ArcadeMode.EXPEDITION, "7", ((9.0, 40),), 1, "Sam")):
        game.go(routes.ArcadeRun(ArcadeMode.EXPEDITION, rival))
        game.wait(COUNTDOWN_SECONDS)
        reach_stall(game)
        game.click("ware/1")
    take_door(game)
    slip(game)
    shade_solution(game, leaving=4)
    game.saves.back_up(folder / "backup")
    game.close()
    heading, *items = items_in(folder / "backup")
    items = [item for item in items if item[0] in ("work", "run", "rival run")]
    assert len(items) == 7
    return [heading, *items]


def show_the_arcade(game):
    for version, state in game.progress.runs_under_way():
        game.go(routes.ArcadeRun(state.record.mode, saved=version))
        game.wait(3)
        game.press("O", "N", "2", "4")
        game.wait(2)
        if game.has("mark/shaded"):
            game.solve()
        game.wait(2)
        game.picture()
        game.press("Esc")
        if game.has("end"):
            game.click("end")
            game.wait(1)
            game.press("Ctrl+C")
    for saved in game.progress.rival_runs():
        game.paste(saved.code)
    for route in (routes.Statistics(), routes.Album(), routes.Home(), routes.Arcade()):
        game.go(route)
        assert game.layout
    game.click("sprint", "sprint/share", "expedition", "expedition/share")


@pytest.mark.timeout(10 * TRIED)
@pytest.mark.parametrize(
    ("sample", "show"),
    [
        (released_items, show_everything),
        (studio_items, show_the_studio),
        (arcade_items, show_the_arcade),
    ],
)
def test_a_backup_with_one_odd_field_never_closes_the_game(tmp_path, sample, show):
    heading, *items = sample(tmp_path)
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
            show(game)
        finally:
            game.close()
    assert restored > 0
