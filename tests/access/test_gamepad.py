"""The game by pad alone, through SDL's virtual controller."""

from collections import defaultdict

import pygame
import pytest

from audit import faults
from conftest import board
from engine.rules.puzzle import Mark
from gallery import tour
from game.app.display import lay_out
from game.modes.journey.stations import stations
from game.play.slots import Slot
from game.progress.items.runs import ArcadeMode
from game.scenes.common import routes
from game.ui.input.actions import STEPS, Action
from game.ui.input.devices import waiting_events
from game.ui.input.gamepad import Lettering
from game.ui.tree.node import State
from game.ui.tree.scroll import Scroll
from virtual_pad import FULL, LEFT_X, LEFT_Y, VirtualPad

SONY = 0x054C


@pytest.fixture
def plug_into(sdl, launch):
    pads = []

    def plug(game, vendor=0):
        game.app.open_devices()
        pads.append(VirtualPad(sdl, game, vendor))
        return pads[-1]

    yield plug
    for pad in reversed(pads):
        pad.unplug()


@pytest.fixture
def pad(plug_into, game):
    return plug_into(game)


def steer_to(pad, id):
    for _ in pad.game.layout.nodes:
        if pad.game.focused == id:
            return
        pad.press("RRight")
    raise AssertionError(f"{id} was never reached")


def solve(pad):
    game = pad.game
    width = game.attempt.puzzle.width
    for cell in [c for c, mark in enumerate(game.attempt.solution) if mark is Mark.SHADED]:
        (row, column), (to_row, to_column) = (
            divmod(c, width) for c in (game.control.hand.cursor, cell)
        )
        pad.press(*["Down"] * (to_row - row), *["Up"] * (row - to_row))
        pad.press(*["Right"] * (to_column - column), *["Left"] * (column - to_column), "A")


def test_from_home_to_a_solved_level_and_on_to_the_next(home, plug_into):
    pad = plug_into(home)
    steer_to(pad, next(n.id for n in home.layout.nodes if n.action is Action.PUZZLES))
    pad.press("A", "A", "A", "A")
    first = home.attempt.slot
    solve(pad)
    assert home.progress.stats.is_solved(first)
    home.wait(0.6)
    pad.press("A")
    assert home.attempt.slot != first


def test_a_shades_and_x_crosses_and_each_clears_its_own_mark(game, pad):
    game.press("M")
    pad.press("A", "Right", "X", "Right", "A", "A", "Right", "X", "X", "Right", "X", "A")
    assert board(game) == "#x..#"


@pytest.mark.parametrize(("button", "painted"), [("A", "###"), ("X", "xxx")])
def test_holding_paints_as_one_move(game, pad, button, painted):
    pad.hold(button)
    pad.press("Right", "Right")
    pad.let_go(button)
    pad.press("Right")
    assert board(game) == painted
    pad.press("LB")
    assert board(game) == ""
    pad.press("RB")
    assert board(game) == painted


def test_a_held_direction_repeats_but_a_held_hint_does_not(game, pad):
    pad.hold("Right")
    game.wait(0.2)
    assert game.control.hand.cursor == 1
    game.wait(0.11)
    game.wait(0.1)
    pad.let_go("Right")
    game.wait(1)
    assert game.control.hand.cursor == 3
    pad.hold("Y")
    game.finish_work()
    game.wait(2)
    assert game.has("apply") and board(game) == ""


def test_the_stick_moves_once_for_a_push_however_it_trembles_or_leans(game, pad):
    for value in (19000, 17000, 19000, 12000, FULL):
        pad.tilt(LEFT_X, value)
    pad.tilt(LEFT_Y, 20000)
    assert game.control.hand.cursor == 1
    game.wait(0.31)
    assert game.control.hand.cursor == 2
    pad.tilt(LEFT_X, 0)
    pad.tilt(LEFT_Y, 0)
    game.wait(1)
    assert game.control.hand.cursor == 7


def test_a_resting_stick_does_not_even_wake_the_game(game, pad):
    game.wait(0)
    for value in (3000, -9000, 10000):
        pad.set_axis(LEFT_X, value)
        assert waiting_events() == []
    game.wait(2)
    assert game.control.hand.cursor == 0 and not game.has("legend")


def test_the_tools_each_have_a_button(game, pad):
    pad.press("Y", "RT")
    assert game.node("previous").on_press
    pad.press("LT", "Y")
    assert any(game.marks)
    pad.press("R3")
    assert game.text("card/title") == "No sum is broken"
    pad.press("B", "L3")
    assert State.SELECTED in game.states("trial")
    pad.press("Menu")
    assert game.has("paused")
    pad.press("Menu", "B")
    assert not game.has("board")


def test_view_goes_among_the_buttons_and_b_comes_back(game, pad):
    pad.press("View", "Up")
    assert game.focused != "board" and game.control.hand.cursor == 0
    steer_to(pad, "ways")
    pad.press("A")
    way = next(node.id for node in game.layout.nodes if node.id.startswith("way/"))
    steer_to(pad, way)
    pad.press("X")
    assert State.STRUCK in game.states(way) and board(game) == ""
    pad.press("B", "Right")
    assert game.focused == "board" and game.control.hand.cursor == 1


def test_the_editor_takes_sums_from_the_triggers_and_from_its_number_pad(launch, plug_into):
    game = launch(routes.Edit())
    pad = plug_into(game)
    pad.press("RT", "RT", "RT", "RT", "LT", "Down", "RT", "LT", "Down")
    pad.hold("RT")
    game.wait(15)
    pad.let_go("RT")
    pad.press("Down", "View")
    steer_to(pad, "digit/7")
    pad.press("A", "A", "X")
    assert game.scene.draft.puzzle.rows[:4] == (2, None, 21, 7)


def test_unplugging_ends_the_stroke_and_pauses_and_a_new_pad_carries_on(game, pad, plug_into):
    pad.hold("A")
    pad.hold("Right")
    pad.unplug()
    game.wait(1)
    assert game.has("paused") and "unplugged" in game.text("message") and board(game) == "##"
    plug_into(game).unplug()
    assert game.has("paused")
    plug_into(game).press("A", "Right")
    assert game.has("board") and board(game) == "##"


def test_the_second_pad_plays_on_once_the_first_is_unplugged(game, pad, plug_into):
    second = plug_into(game, SONY)
    pad.unplug()
    second.press("A")
    assert board(game) == "#" and game.context.lettering is Lettering.SHAPES
    plug_into(game).press("Right", "X")
    second.press("Down")
    assert board(game) == "#x" and game.context.lettering is Lettering.SHAPES


@pytest.mark.parametrize("lag", [0, 0.02, 0.4], ids=["none", "a frame", "a stalled frame"])
def test_a_pad_that_steam_presents_twice_acts_once(game, pad, plug_into, lag):
    copy = plug_into(game)
    for button in ("A", "Right", "X", "Right", "A", "A", "A"):
        pad.hold(button)
        pad.set_button(button, False)
        copy.set_button(button, True)
        game.wait(lag)
        copy.let_go(button)
    assert board(game) == "#x#"


def test_a_doubled_stick_moves_once_though_its_copy_lags(game, pad, plug_into):
    copy = plug_into(game)
    pad.tilt(LEFT_X, 19000)
    game.wait(0.2)
    copy.tilt(LEFT_X, 19000)
    assert game.control.hand.cursor == 1


def test_two_players_share_the_board(game, pad, plug_into):
    friend = plug_into(game)
    pad.hold("A")
    friend.press("Right")
    game.wait(0.1)
    pad.press("Right")
    pad.let_go("A")
    game.wait(0.1)
    friend.press("Right", "A")
    assert board(game) == "####"


def test_unplugging_pauses_a_rush(launch, plug_into):
    game = launch(routes.ArcadeRun(ArcadeMode.RUSH))
    pad = plug_into(game)
    game.wait(5)
    pad.press("Right")
    pad.unplug()
    assert game.has("paused")


@pytest.mark.parametrize("pressed_earlier", [[], ["Right"]])
def test_unplugging_a_pad_that_is_not_in_use_leaves_a_rush_alone(
    launch, plug_into, pressed_earlier
):
    game = launch(routes.ArcadeRun(ArcadeMode.RUSH))
    pad = plug_into(game)
    game.wait(5)
    pad.press(*pressed_earlier)
    game.tap(0, button=3)
    pad.unplug()
    assert not game.has("paused") and not game.has("message")


def test_a_mistake_and_a_win_rumble_unless_that_is_turned_off(game, pad):
    pad.press("A")
    assert not pad.rumbles
    pad.press("A")
    pad.press(*["Right"] * 4, "A", "Left", "A")
    assert len(pad.rumbles) == 1
    game.press("Ctrl+R")
    solve(pad)
    assert game.attempt.is_solved and len(pad.rumbles) == 2
    game.change_setting("rumble", False)
    game.go(routes.Start(Slot.level("easy-5", 1)))
    solve(pad)
    assert game.attempt.is_solved and len(pad.rumbles) == 2


def test_an_idle_pad_does_not_rumble_for_the_mouse(game, pad):
    pad.press("Right")
    game.solve()
    assert game.attempt.is_solved and not pad.rumbles


def test_the_screen_stays_awake_only_while_a_pad_is_being_played(game, pad):
    pad.press("Right")
    assert not pygame.display.get_allow_screensaver()
    game.wait(61)
    assert pygame.display.get_allow_screensaver()


def test_glyphs_follow_the_device_in_use(game, pad, plug_into):
    def hint_button():
        return pygame.image.tobytes(game.still_picture().subsurface(game.node("hint").rect), "RGB")

    pad.press("Up")
    with_letters = hint_button()
    plug_into(game, SONY).press("Left")
    assert game.context.lettering is Lettering.SHAPES and hint_button() != with_letters
    assert [*game.node("legend").entries("board").values()][:2] == ["Shade", "Cross"]
    game.press("Up")
    assert not game.has("legend")


def test_a_lesson_and_the_coach_speak_of_clicks_only_while_no_pad_is_in_use(home, plug_into):
    pad = plug_into(home)
    home.go(routes.Study("rules"))
    pad.press("A", "Right", "Right", "A")
    assert home.text("card/text").endswith("so cross it.")
    home.press("Left")
    assert home.text("card/text").endswith("right-click.")
    home.go(routes.Start(stations()[0].slot))
    assert "Click" in home.text("coach")
    pad.press("Down")
    assert "Click" not in home.text("coach")


def test_a_message_that_stays_shows_the_button_that_closes_it(game, pad):
    game.context.tell("The save was mended.", is_bad=True, stays=True)
    pad.press("Down")
    assert game.text("message_layer") == "The save was mended. B Close"
    assert not [*faults(game.layout)]
    pad.press("B")
    assert not game.has("message_layer") and game.has("board")


def reached_by_the_d_pad(game):
    """Every way that the arrows and View lead from where the focus is."""
    focus, reached, waiting = game.scene.focus, set(), [game.focused]
    layout = game.layout
    for node in layout.nodes:  # as if scrolled to: the arrows scroll before they leave a list
        if isinstance(node, Scroll):
            node.overflow = 0
    while waiting:
        reached.add(start := waiting.pop())
        is_board = layout.by_id[start].keeps_focus
        for action in [Action.TO_BUTTONS] if is_board else STEPS:
            focus.id = start
            focus.response_to_pad(layout, (action,)).act()
            if focus.id not in (*reached, *waiting, ""):
                waiting.append(focus.id)
    return reached


def test_every_button_of_every_screen_is_within_reach_and_no_glyph_stands_for_two(home):
    found = []
    for name in tour(home):
        focus, meanings = home.scene.focus.id, defaultdict(set)
        for node in home.layout.nodes:
            if node.on_press and node.action and node.action.pad:
                meanings[node.action.pad].add(node.action)
        found += [(name, actions) for actions in meanings.values() if len(actions) > 1]
        stops = {node.id for node in home.layout.nodes if node.can_focus and not node.keeps_focus}
        found += [(name, missed) for missed in stops - reached_by_the_d_pad(home)]
        home.scene.focus.id = focus
        home.post(pygame.WINDOWEXPOSED)
        for size in ((1280, 800), (600, 480)):
            layout = lay_out(home.scene, size, 125, for_pad=True)
            found += [(name, size, fault) for fault in faults(layout)]
    assert not found, found


def test_the_editor_takes_minus_weights_and_sums_from_the_triggers(launch, plug_into):
    game = launch(routes.Edit())
    pad = plug_into(game)
    pad.press("View")
    steer_to(pad, "weights")
    pad.press("A", "LT", "LT", "LT", "A", "LT")
    assert game.scene.draft.puzzle.across[0] == -2 and game.scene.draft.puzzle.rows[0] == -1
