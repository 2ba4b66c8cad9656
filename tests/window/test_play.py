"""Hints, Check, trial marks, the clock, the win, and the settings that change them."""

import pygame
import pytest

from conftest import HARD, SEVERAL, attempt_at, board
from engine.generation.kinds import Kind
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Mark
from game.model.explain import pages_of
from game.model.slots import Slot
from game.scenes.common.routes import Play, Screen, Start
from game.services.packs import make_level, packs
from game.ui.cards import place_card
from game.ui.widgets import Picture
from game.ui.window import fitted_size

EASY = Start(Slot.level("5×5 Easy", 1))


def hinted(game):
    return game.board.pen.attempt.hinted


def choose(game, *controls):
    game.press("P", "S")
    game.click(*controls)
    game.press("Esc", "P")


def grey(game, rect):
    return pygame.image.tobytes(
        pygame.transform.grayscale(game.still_picture().subsurface(rect)), "RGB"
    )


def test_a_hint_is_shown_then_applied_as_one_move(launch):
    game = launch(EASY)
    game.press("H")
    assert board(game) == "" and hinted(game) in (["zero_line"], ["full_line"])
    game.click("Hint")
    assert 25 - game.marks.count(Mark.OPEN) == 5 and len(hinted(game)) == 1
    game.press("U")
    assert board(game) == ""


def test_any_edit_dismisses_a_hint(game):
    game.press("H", "S")
    assert "Apply" not in game.words
    game.press("H")
    assert board(game) == "#"


def test_looking_at_the_same_hint_again_counts_once(game):
    game.press("H", "Esc", "H", "Esc", "Esc", "O")
    game.click("5×5 Hard")
    game.press("H")
    assert hinted(game) == ["try_line"]


@pytest.mark.parametrize("pack", ["5×5 Hard", "6×6 Missing sums", "7×7 Expert", "12×12 Giant"])
def test_pressing_only_hint_wins(launch, pack):
    game = launch(Start(Slot.level(pack, 30)))
    for _ in range(300):
        if not game.scene.title.endswith("Solved"):
            game.press("H")
    assert f"With {len(hinted(game))} hints." in game.words


def test_a_wrong_mark_is_pointed_out_first_and_cleared(game):
    game.tap(0, 4)
    game.press("H")
    assert "row 1, column 5 should not be shaded" in game.words
    game.press("H")
    assert board(game) == "#"


def test_a_trial_is_walked_forwards_and_back_without_marking(game):
    game.press("H", "N")
    supposition = game.words
    assert "Suppose that" in supposition
    game.press("N")
    assert game.words != supposition
    game.press("B")
    assert game.words == supposition
    while game.control("Next").command:
        game.press("N")
        supposition += game.words
    assert "The line breaks" in supposition and board(game) == ""


def test_a_hints_name_opens_its_lesson_and_back_finds_the_board_untouched(game):
    game.tap(0)
    game.press("H")
    before = game.words
    game.press("L")
    assert "Lesson" in game.words
    game.wait(30)
    game.press("N", "Esc")
    assert (board(game), game.words) == ("#", before)


@pytest.mark.parametrize(
    ("size", "text_size"), [((640, 480), 125), ((600, 1000), 125), ((1180, 780), 100)]
)
def test_the_longest_hints_fit_their_card(launch, monkeypatch, size, text_size):
    levels = [make_level(slot) for pack in packs().values() for slot in pack.slots[4::5]]
    texts = {
        page.text
        for made in levels
        for step in made.rating.steps
        for page in pages_of(made.puzzle, step)
    }
    game = launch(Play(attempt_at(HARD)), size=size)
    game.saves.change_setting("text_size", text_size)
    game.press("H")
    for text in sorted(texts, key=len)[-60:]:
        monkeypatch.setattr(
            "game.scenes.play.scene.place_card",
            lambda ui, room, card, text=text: place_card(ui, room, card._replace(text=text)),
        )
        game.scene.is_stale = True
        assert text[-12:].split()[-1] in game.words
        assert not any(region.overflow for region in game.layout.regions), text


def test_check_never_calls_the_marks_correct(game):
    game.tap(4)
    game.press("C")
    assert "No sum is broken" in game.words and "24 cells are still open" in game.words
    assert hinted(game) == []


def test_check_names_each_broken_line_in_numbers(game):
    game.tap(23, 24)
    game.click("Check")
    assert "Row 5 is shaded to 9, which is 4 more than its sum of 5." in game.words


def test_comparing_is_a_hint_and_rewind_goes_to_before_the_first_mistake(game):
    game.tap(0, 1, 4, 5, 9)
    game.press("C", "V")
    assert "2 wrong marks" in game.words and hinted(game) == ["compare"]
    before = grey(game, game.board.geometry.cells[4])
    game.click("Show wrong marks")
    assert grey(game, game.board.geometry.cells[4]) != before
    game.click("Rewind")
    assert (board(game), hinted(game)) == ("##", ["compare"])
    game.press("U")
    assert board(game) == "##..# #...#"


def test_trial_marks_are_kept_or_discarded_in_one_move(game):
    game.tap(0)
    game.press("T")
    game.tap(1, 2, 0)
    game.tap(3, button=3)
    assert board(game) == "#"
    game.press("K")
    assert board(game) == "###x"
    game.press("U", "D")
    assert not game.board.pen.position.has_pencil
    game.press("U", "U", "K")
    assert board(game) == "###"


def test_trial_marks_never_win_or_mislead_hint(game):
    game.press("T")
    game.solve()
    game.press("F")
    assert not game.scene.title.endswith("Solved")
    game.tap(4)
    game.press("H")
    assert hinted(game) == ["try_line"]


def test_the_ways_shrink_as_marks_go_down(game):
    def panels():
        return [w.label for w in game.layout.widgets if isinstance(w, Picture) and ":" in w.label]

    assert panels() == []
    game.press("W")
    assert panels() == ["Row 1: 3 ways", "Column 1: 3 ways"]
    game.press("S")
    assert panels() == ["Row 1: 2 ways", "Column 1: 1 way"]


def test_124_ways_scroll(launch):
    game = launch(Play(attempt_at(f"r39{'.x' * 11}-cx{'.x' * 11}")))
    game.press("W", "PageDown")
    assert "124 ways" in game.words and game.layout.regions[0].offset > 0


def test_the_clock_stops_on_pause_lost_focus_and_suspend(game):
    game.wait(3)
    game.press("P")
    game.wait(50)
    game.press("P")
    game.post(pygame.WINDOWFOCUSLOST)
    game.wait(50)
    game.post(pygame.WINDOWFOCUSGAINED)
    game.now += 3600
    game.wait(2.5)
    assert game.board.pen.attempt.seconds == 5


def test_a_win_turns_teal_locks_and_is_recorded_once(launch):
    game = launch(EASY)
    game.wait(65)
    game.solve()
    won, shaded = game.marks, game.marks.index(Mark.SHADED)
    game.tap(0)
    game.press("U", "Ctrl+R", "Backspace", "H")
    game.wait(10)
    assert game.marks == won and "1:05" in game.words and "a star" in game.words
    assert game.still_picture().get_at(game.at(shaded))[:3] == game.layout.theme.teal
    game.press("Esc")
    game.go(EASY)
    assert game.marks == won and len(game.saves.everything().results) == 1
    game.press("A")
    game.wait(80)
    game.solve()
    assert "Your best time on this puzzle is 1:05" in game.words and game.saves.stats().solved == 1
    game.press("Enter")
    assert game.scene.title.startswith("Level 2")


@pytest.mark.parametrize("by_key", [True, False])
def test_a_win_sweeps_across_the_board(game, by_key):
    game.mark(game.board.pen.attempt.solution[:-1])
    game.press("Right", "S") if by_key else game.tap(24)
    game.picture()
    game.wait(0.5)
    theme = game.layout.theme
    assert [game.picture().get_at(game.at(cell))[:3] for cell in (0, 24)] == [
        theme.teal,
        theme.shaded,
    ]


def test_drawing_only_what_moves_gives_the_same_picture_as_drawing_it_all(game):
    game.solve()
    for _ in range(24):
        game.wait(0.09)
        partly = pygame.image.tobytes(game.picture(), "RGB")
        game.scene.is_stale = True
        assert pygame.image.tobytes(game.picture(), "RGB") == partly


def test_any_shading_wins_a_puzzle_with_several_solutions(launch):
    game = launch(Play(attempt_at(SEVERAL)))
    assert "Several solutions" in game.words
    game.tap(2)
    while not game.scene.title.endswith("Solved"):
        game.press("H")
    assert board(game) == "xx#xx x"


def test_a_puzzle_that_ran_out_of_time_is_not_said_to_have_several_solutions(home, monkeypatch):
    monkeypatch.setattr("game.scenes.common.judging.SEARCH_SECONDS", -1)
    home.paste(HARD)
    assert "Could not tell" in home.words
    home.press("G")
    assert home.scene.title.endswith("5×5 Not proved")


def test_free_play_remembers_its_choice_and_destroys_no_game(launch):
    game = launch(Screen.FREE_PLAY)
    game.click("Size: 7×7", "Difficulty: Medium", "Missing sums", "New puzzle")
    first = game.board.pen.attempt
    assert (first.kind, first.puzzle.missing) == ("7×7 Medium", 3)
    game.press("S", "Esc", "G")
    assert game.board.pen.attempt.puzzle != first.puzzle
    game.close()
    game = launch(Screen.FREE_PLAY)
    assert "7×7 Medium with missing sums" in game.words
    game.click(first.slot.key)
    assert board(game) == "#"


def test_making_a_puzzle_can_be_cancelled(home, monkeypatch):
    def never_done(kind, rng, should_stop):
        while not should_stop():
            pygame.time.wait(1)

    monkeypatch.setattr("game.services.supply.generate", never_done)
    home.scene.go(Start(Kind(10, Tier.EXPERT)))
    home.wait(1)
    assert "Making a puzzle" in home.words
    home.press("Esc")
    assert "Today" in home.words


def test_met_lines_can_cross_themselves(game):
    choose(game, "Cross the rest of a line once it is met")
    game.tap(24)
    assert board(game) == "..... ..... ..... ..... xxxx#"
    game.press("U")
    assert board(game) == ""


def test_a_board_can_finish_itself(game):
    choose(game, "Finish when every sum is met")
    game.mark(
        [mark if mark is Mark.SHADED else Mark.OPEN for mark in game.board.pen.attempt.solution]
    )
    assert game.scene.title.endswith("Solved")


def test_drags_can_keep_to_one_line_and_spare_the_other_mark(game):
    choose(game, "Drags keep to one line", "Drags spare cells that have the other mark")
    game.tap(2, button=3)
    game.drag(game.at(0), game.at(1), game.at(14))
    assert board(game) == "##x##"


def test_hints_can_begin_with_a_nudge(game):
    choose(game, "Hints begin by saying only where to look")
    game.press("H")
    assert "Look at" in game.words and "Try a line" not in game.words
    game.press("H")
    assert "Try a line" in game.words and board(game) == ""
    game.press("H")
    assert board(game) != "" and len(hinted(game)) == 1


def test_trial_marks_can_be_switched_off(game):
    choose(game, "Offer trial marks")
    game.press("T", "S")
    assert board(game) == "#"


def test_reduced_motion_holds_still(game):
    choose(game, "Reduce motion")
    game.solve()
    game.picture()
    assert not game.app.draw()


@pytest.mark.parametrize(
    ("control", "points_at_sum"),
    [
        ("Theme: Dark", False),
        ("Theme: High contrast", False),
        ("Text size: Largest", False),
        ("Where the sums stand: Bottom and right", False),
        ("Hide the clock", False),
        ("Show what is still to go under each sum", False),
        ("Turn a broken sum red at once", False),
        ("Pointing at a cell lights its weights and sums", False),
        ("Pointing at a red sum says why", True),
        ("Show the Ways panel", False),
    ],
)
def test_a_setting_changes_the_picture_at_once_and_is_saved(launch, game, control, points_at_sum):
    def picture():
        attempt = game.board.pen.attempt
        game.move(game.at(attempt.puzzle.lines[4] if points_at_sum else 7))
        game.post(pygame.WINDOWFOCUSLOST)  # holds the clock
        return pygame.image.tobytes(game.still_picture(), "RGB")

    game.tap(0, 23, 24)
    before = picture()
    choose(game)
    assert picture() == before
    choose(game, control)
    assert picture() != before
    assert launch().saves.settings == game.saves.settings


@pytest.mark.parametrize("theme", ["light", "dark", "contrast"])
def test_states_differ_in_shape_and_not_only_in_colour(game, theme):
    def shape(rect):
        """Which pixels stand out from the rectangle's commonest brightness."""
        levels = grey(game, rect)[::3]
        ground = max(set(levels), key=levels.count)
        return [abs(level - ground) > 60 for level in levels], ground // 128

    def differ(one, other):
        return one[1] != other[1] or sum(map(bool.__ne__, one[0], other[0])) > 30

    game.saves.change_setting("theme", theme)
    game.saves.change_setting("show_to_go", False)
    game.press("Down")
    game.at(0)
    geometry, last_row = game.board.geometry, game.board.pen.attempt.puzzle.lines[4]
    sums, cells = [], []
    for cell in (None, 24, 23):
        game.tap(*[cell] * (cell is not None))
        game.move((0, 0))
        sums.append(shape(geometry.sum(last_row)))
    for keys in ("0", "S", "X", "0TS", "X"):
        game.press(*keys)
        cells.append(shape(geometry.cells[23].inflate(-12, -12)))
    for shapes in (sums, cells):
        assert all(differ(a, b) for n, a in enumerate(shapes) for b in shapes[:n])


def test_the_windows_size_is_remembered_and_fitted_to_the_screen(game):
    game.resize((900, 700))
    game.close()
    remembered = game.saves.values["window/size"]
    assert fitted_size(remembered, (1920, 1080)) == (900, 700)
    assert fitted_size(remembered, (800, 600)) == (784, 512)
    assert fitted_size("nonsense", (1920, 1080)) == (1180, 780)
