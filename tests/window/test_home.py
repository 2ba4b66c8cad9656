"""Home's main button, its keys, and what Today says."""

import subprocess
import sys
from datetime import date
from itertools import product

import pytest
from pygame import Rect

from gallery_album import add_wins
from gallery_journey import add_pictures
from game.modes.dailies import Day, Week
from game.modes.journey.murals import murals
from game.modes.journey.progress import ENDING_SEEN
from game.modes.journey.stations import stations
from game.play.slots import Slot
from game.progress.items.runs import ArcadeMode
from game.scenes.common.routes import ArcadeRun, Home, Start
from game.ui.paint.canvas import Canvas
from game.ui.paint.metrics import Metrics
from game.ui.paint.theme import THEMES

TODAY = date(2026, 12, 31)
EASY, MEDIUM, HARD = Day(TODAY).slots
RELEASED_KEYS = {
    "J": "Chapter",
    "R": "Arcade",
    "A": "Arcade",
    "L": "Levels",
    "E": "Learn",
    "F": "FreePlay",
    "D": "Calendar",
    "O": "Open",
    "P": "Print",
    "T": "Statistics",
    "S": "Settings",
    "H": "Help",
    "F1": "Help",
    "G": "Play",
    "Enter": "Play",
    "Space": "Play",
    "1": "Play",
    "2": "Play",
    "3": "Play",
}
NEW_KEYS = {"Z": "Puzzles", "U": "Shelf", "B": "Album", "V": "Gifts", "4": "Run", "W": "Play"}


def main_button(game):
    game.go(Home())
    assert game.focused in ("go", "continue")
    return game.text("main/words")


def test_every_key_leads_where_it_should(home):
    for key, scene in (RELEASED_KEYS | NEW_KEYS).items():
        home.press(key)
        assert type(home.scene).__name__ == f"{scene}Scene", key
        home.go(Home())


def test_a_newcomer_is_offered_the_first_picture_unless_they_skip_it(home):
    assert main_button(home) == "Uncover your first picture"
    assert not home.has(Slot.weekly(TODAY).key)
    home.press("K")
    assert home.text("go") == "Play · Daily · Easy\nThursday 31 December"


def test_the_main_button_follows_the_journey_to_its_end_and_beyond(home):
    add_pictures(home, stations()[:30])
    assert main_button(home) == "Play · Picture 31"
    add_pictures(home, stations()[30:])
    assert main_button(home) == "Launch the rocket"
    home.saves.remember(ENDING_SEEN, True)
    add_wins(home, murals()[0], murals()[0].slots)
    home.press("Down", "Up")
    assert home.text("main/words") == "Play · Mural"
    home.press("G")
    assert home.scene.backdrop.name == "2-farm" and type(home.scene).__name__ == "MosaicScene"


def test_a_mural_has_a_board_for_each_line_of_weights_as_home_assumes():
    assert all(len(mural.slots) == len(mural.read_rulers()) for mural in murals())


def test_what_was_left_last_is_offered_until_a_win_passes_it_over(home):
    home.go(Start(Slot.level("easy-5", 3)))
    home.press("X")
    assert main_button(home) == "Continue · Level 3" and "5×5 Easy" in home.text("continue")
    home.go(ArcadeRun(ArcadeMode.SURVIVAL))
    home.wait(5)
    home.finish_work()
    home.press("X")
    assert main_button(home) == "Continue · Survival"
    home.press("C")
    home.wait(5)
    assert home.has("resume")
    home.go(Home())
    add_wins(home, Day(TODAY), [EASY])
    assert main_button(home) == "Play · Daily · Medium"
    assert "Waiting: Survival" in home.text("arcade")
    home.press("C")
    assert home.attempt.slot == Slot.level("easy-5", 3)


def test_a_finished_day_can_be_shared_and_leads_on(home):
    add_wins(home, Day(TODAY), [EASY, MEDIUM, HARD])
    assert main_button(home) == "Play · Picture 1"
    home.press("Y")
    assert "Copied your day" in home.text("message")


def test_the_daily_rush_is_not_called_a_daily_puzzle(home):
    home.change_setting("language", "de")
    assert "Täglich" in [node.label for node in home.node("daily_rush").walk()]


def test_the_weekly_and_the_monthly_wait_until_they_are_solved(home):
    weekly, monthly = Slot.weekly(TODAY), Slot.monthly(TODAY)
    add_wins(home, Day(TODAY), [EASY])
    home.go(Home())
    assert home.node(weekly.key).spoken == "Waiting: Weekly"
    add_wins(home, Week(TODAY), [weekly])
    home.go(Home())
    assert home.has(monthly.key) and not home.has(weekly.key)


@pytest.mark.parametrize(
    ("size", "text_size"),
    [*product([(1280, 800), (600, 480), (600, 1000), (1920, 1080)], [100]), ((1280, 672), 112)],
)
def test_the_scene_shows_the_pictures_clear_of_every_button(launch, size, text_size):
    game = launch(size=size)
    game.change_setting("text_size", text_size)
    add_pictures(game, stations()[:35])
    game.wait(1)
    buttons = [node.rect for node in game.layout.nodes if node.on_press]
    _, *pictures = game.node("diorama").children
    assert len(pictures) >= 10
    for second, picture in product(range(12), pictures):
        window = game.layout.root.rect
        canvas = Canvas(THEMES["contrast"], Metrics(1), game.scene.motion, window)
        canvas.ambient_time = second
        picture.paint(canvas)
        assert Rect(canvas.stamps[-1].rect).collidelist(buttons) < 0


@pytest.mark.parametrize("size", [(1280, 800), (600, 480), (600, 1000)])
def test_high_contrast_stands_the_chapter_on_shelves_between_the_buttons(launch, size):
    game = launch(size=size)
    game.change_setting("theme", "contrast")
    add_pictures(game, stations()[:31])
    game.wait(1)
    shelves = game.node("shelves")
    canvas = Canvas(THEMES["contrast"], Metrics(1), game.scene.motion, game.layout.root.rect)
    shelves.paint(canvas)
    buttons = [node.rect for node in game.layout.nodes if node.on_press]
    assert [each.number for each in shelves.stations] == [*range(25, 37)]
    assert len(canvas.stamps) > len(shelves.stations) and not game.has("diorama")
    assert all(Rect(stamp.rect).collidelist(buttons) < 0 for stamp in canvas.stamps)


def test_the_calendar_tile_shows_no_shuffled_dates(home, monkeypatch):
    written = []
    monkeypatch.setattr(Canvas, "text", lambda _, text, *rest, **named: written.append(text))
    home.resize((1920, 1080))
    home.picture()
    assert "Calendar · 0 of 31" in written and "17" not in written


def test_levels_are_two_clicks_away(home):
    home.click("puzzles", "levels")
    assert home.has("pack/easy-5")


def test_the_first_frame_imports_no_other_screen(tmp_path):
    script = (
        "import sys, pathlib; from driver import Driver;"
        f"Driver(pathlib.Path({str(tmp_path)!r})).picture(); print(*sys.modules)"
    )
    paths = f"import sys; sys.path[:0] = {sys.path!r};"
    loaded = subprocess.check_output([sys.executable, "-c", paths + script], text=True).split()
    later = ("game.ui.journey", "game.modes.expedition", "game.modes.studio", "game.scenes.album")
    assert "game.scenes.home.home" in loaded
    assert not [name for name in loaded if name.startswith(later)]
