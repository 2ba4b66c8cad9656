"""What a screen reader is sent, what it is told to say, and what it can do."""

import subprocess
import sys

import pytest

pytest.importorskip("accesskit", reason="it is not made for Windows on ARM")

from accesskit import Action, Role, Toggled
from listening import Listener

from conftest import ROOT, board
from gallery import tour
from game.modes.journey.murals import murals
from game.modes.journey.progress import OPENED_ALL
from game.modes.journey.stations import stations
from game.progress.items.runs import ArcadeMode
from game.scenes.common import routes
from game.text.modes.journey import picture_name
from game.ui.input.devices import READER_REQUEST
from game.ui.tree import node as tree


@pytest.fixture
def reader(game):
    return Listener(game)


def test_the_board_is_a_grid_in_reading_order_with_each_sum_before_its_cells(game, reader):
    game.press("S")
    grid = reader.node("board")
    top, first, *_, last = (
        [reader.nodes[n] for n in reader.nodes[row].children] for row in grid.children
    )
    assert (grid.role, grid.label, len(grid.children)) == (Role.GRID, "5×5 board", 6)
    assert [node.role for node in top] == [Role.COLUMN_HEADER] * 5
    assert [(node.role, node.label) for node in first[:3]] == [
        (Role.ROW_HEADER, "Row 1: sum 6, 5 to go"),
        (Role.CELL, "Row 1, column 1: shaded"),
        (Role.CELL, "Row 1, column 2: open"),
    ]
    assert last[-1].label == "Row 5, column 5: open"


def test_a_cell_can_be_focused_and_clicked_and_so_can_a_button(game, reader):
    reader.ask("cell/7", is_click=False)
    assert reader.focused.label == "Row 2, column 3: open" and board(game) == ""
    reader.ask("cell/0", is_click=True)
    reader.ask("mark/crossed", is_click=True)
    reader.ask("cell/3", is_click=True)
    assert board(game) == "#..x" and reader.focused.label == "Row 1, column 4: crossed"
    assert reader.node("mark/crossed").toggled == Toggled.TRUE and reader.node("redo").is_disabled
    reader.ask("undo", is_click=False)
    game.press("Space")
    assert board(game) == "#"


def test_a_request_meant_for_an_earlier_screen_does_nothing(game, reader):
    back = reader.number("back")
    game.press("F1")
    game.post(READER_REQUEST, number=back, is_click=True)
    assert game.scene.title == "How to play"


@pytest.mark.parametrize("has_live_regions", [False, True])
def test_marks_and_lines_are_announced_once(game, has_live_regions):
    reader = Listener(game, has_live_regions)
    assert "I reads the row and the column" in reader.heard()
    assert reader.after("S") == "Shaded."
    assert reader.after(*["Right"] * 4, "S") == "Shaded. Row 1 is met."
    assert (
        reader.after("Left", "S")
        == "Shaded. Row 1 is 4 over. 1 + 4 + 5 = 10, not 6. Undo, or clear one of its marks."
    )
    assert reader.after("U") == "Undone. Cleared. Row 1 is met."
    assert reader.after("Z") == "3 cells crossed."
    assert reader.after("M") == "Cross: on."
    game.wait(5)
    assert reader.heard() == ""


def test_a_broken_line_stays_a_secret_with_live_red_off(game, reader):
    game.change_setting("live_red", False)
    game.tap(3, 4)
    assert "over" not in reader.heard() + reader.node("sum/r1").label


def test_one_key_reads_the_cursors_lines_as_often_as_it_is_pressed(game, reader):
    game.change_setting("show_needs", False)
    game.press("S", "Right")
    lines = (
        "Row 1: sum 6, 5 to go. Open weights: 2, 3, 4 and 5. "
        "Column 2: sum 6, 6 to go. Open weights: 1, 2, 3, 4 and 5."
    )
    assert reader.after("I", "I") == f"{lines} | {lines}"
    assert "Row 5: sum 5, 5 to go" in reader.after("Ctrl+I")
    game.press("U", "O")
    assert reader.after("I").startswith("Row 1: 3 ways. 6 to go. Open weights: 1, 2")


def test_a_hint_each_link_of_its_trial_and_its_keys_are_announced(game, reader):
    def hint():
        return reader.after("H").split(" | ")[-1]  # a slow computer first says that it is looking

    first = hint()
    assert first.startswith(f"Try a line. {game.text('card/text')}") and "Apply: press H" in first
    assert reader.node("cell/1").label == "Row 1, column 2: open, shown as shaded"
    game.press("N")
    assert reader.after("N") == f"2/5. {game.text('card/text')}"
    assert reader.after("Esc") == ""
    assert hint() == f"Try a line. {game.text('card/text')}"


def test_check_wrong_marks_and_messages_are_announced(game, reader):
    game.tap(4)
    assert reader.after("C").startswith("No sum is broken. 24 cells are still open.")
    assert reader.after("V").startswith("1 wrong mark.")
    assert reader.after("V") == "Row 1, column 5: wrong."
    assert reader.after("Ctrl+C") == "Copied the puzzle's code."


def test_the_win_names_a_revealed_picture_and_nothing_does_before(launch):
    picture = stations()[1]
    game = launch(routes.Start(picture.slot))
    reader, name = Listener(game), picture_name(picture)
    assert not any(name in (node.label or node.value or "") for node in reader.nodes.values())
    game.solve()
    game.wait(5)
    assert reader.heard().count(f"Solved. {name}. No hints.") == 1
    assert reader.focused.label == "Next picture"


def test_a_lesson_repeats_its_refusal_and_says_what_it_shows(launch):
    game = launch(routes.Study("rules"))
    reader = Listener(game)
    assert reader.after("Right", "S").startswith("Not quite.")
    assert reader.after("S").startswith("Not quite.")
    game.press("Left", "S", "Right", "Right", "S")
    assert "Row 1, column 2: shown as crossed" in reader.after("H")


def test_a_rush_tells_of_its_boards_and_its_last_seconds_but_not_of_its_clock(launch):
    game = launch(routes.ArcadeRun(ArcadeMode.RUSH))
    reader = Listener(game)
    game.wait(4)
    game.solve()
    game.finish_work()
    game.wait(3)
    heard = reader.heard()
    assert "Solved." in heard and "4×4 board" in heard and reader.focused.role == Role.CELL
    game.wait(game.scene.run.seconds_left - 5)
    assert reader.heard() == "The fuse is out. | Time is nearly up."


def test_settings_are_check_boxes_and_groups_of_radio_buttons(launch):
    reader = Listener(launch(routes.Settings()))
    assert (reader.node("theme").role, reader.node("theme").label) == (Role.RADIO_GROUP, "Theme")
    day = reader.node("theme/light")
    assert (day.role, day.toggled) == (Role.RADIO_BUTTON, Toggled.FALSE)
    reader.ask("topic/sound", is_click=True)
    reader.ask("mute", is_click=True)
    assert (reader.node("mute").role, reader.node("mute").toggled) == (Role.CHECK_BOX, Toggled.TRUE)


@pytest.mark.parametrize(("has_live_regions", "said"), [(False, "Day: on."), (True, "")])
def test_only_orca_is_told_that_a_radio_button_is_chosen(launch, has_live_regions, said):
    reader = Listener(launch(routes.Settings()), has_live_regions)
    reader.ask("theme/light", is_click=False)
    assert reader.after("Enter") == said


def test_settings_open_on_their_topic_and_are_read_as_what_is_chosen(launch):
    reader = Listener(launch(routes.Settings()))
    assert (reader.focused.label, reader.heard()) == ("Look", "Ctrl+I reads the whole screen.")
    assert reader.after("Ctrl+I") == (
        "Settings. Look. Theme, Night. Text size, Normal. Where the sums stand, Top and left."
    )
    assert reader.node("veil_when_away").label.endswith("Otherwise the clock keeps running.")


def test_facing_pages_of_the_album_have_their_heading_read_once(launch):
    reader = Listener(launch(routes.Album()))
    assert "The Lantern Garden, Stars, 0, Each picture" in reader.after("Ctrl+I")
    assert reader.after("5", "Ctrl+I").split(" | ")[-1].count("Buy charms") == 1


def test_a_murals_board_is_named_once(home):
    home.saves.remember(OPENED_ALL, True)
    home.go(routes.Uncover(murals()[0]))
    reader = Listener(home)
    assert reader.after("Right") == "" and reader.focused.label.startswith("Board 2, ")


def test_every_control_of_every_screen_is_named_and_something_always_has_focus(home):
    found = []
    for name in tour(home):
        reader = Listener(home)
        reader.is_running = False  # on the way to the next stop
        known = {node.author_id: node for node in reader.nodes.values()}
        for node in home.layout.nodes:
            is_control = node.can_focus and not (node.keeps_focus or node.role is tree.Role.GRID)
            if is_control or node.role in (tree.Role.BUTTON, tree.Role.SWITCH):
                own = known.get(node.id)
                if not (
                    own and own.label and own.supports_action(Action.CLICK) == bool(node.on_press)
                ):
                    found.append((name, node.id))
            if tree.State.DOUBTED in node.states:
                assert known[node.id].label.endswith("may be misread")
        if not reader.focused.label:
            found.append((name, "focus"))
    assert not found, found


def test_a_reader_that_starts_again_is_sent_everything_again(game, reader):
    reader.is_running = False
    game.press("S")
    assert reader.node("cell/0").label.endswith("open")
    assert Listener(game).node("cell/0").label.endswith("shaded")


WITH_NO_READER = """
import pathlib, sys
sys.path[:0] = [".", "build"]
from driver import Driver
Driver(pathlib.Path(sys.argv[1])).press("1", "S", "I")
print([name for name in sys.modules if "accesskit" in name or name.endswith("narrator")])
"""


def test_with_no_reader_none_of_this_is_even_imported(tmp_path):
    command = [sys.executable, "-c", WITH_NO_READER, tmp_path]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert result.stdout.splitlines()[-1] == "[]"


@pytest.mark.parametrize("has_live_regions", [False, True])
def test_a_file_whose_name_is_not_text_can_be_spoken_of(game, has_live_regions):
    reader = Listener(game, has_live_regions)
    game.context.tell("caf\udce9.pdf is in the way.")
    game.press("Right")
    assert "caf?.pdf" in reader.heard()


def test_print_opens_on_what_is_to_be_printed(launch):
    game = launch(routes.Print())
    assert game.focused.startswith("what/") and game.node(game.focused).is_selected


def test_a_closed_chapter_says_so_until_everything_is_opened(launch):
    reader = Listener(launch(routes.Journey()))
    assert reader.node("chapter/2").label.endswith("Not open yet")
    assert "Everything is open." in reader.after("O")
    assert "Not open" not in reader.node("chapter/2").label
    assert "Only what you have earned is open." in reader.after("O")
