"""The Journey, played with real events."""

from io import BytesIO
from itertools import combinations
from math import dist

import pygame
import pytest

from audit import FINGER, laid_out
from engine.reasoning.ladder import climb
from engine.rules.puzzle import Mark, cells_with
from gallery_journey import add_pictures, first_picture_teaching, play_to_a_stall
from game.cli.errors import UsageError
from game.cli.main import main
from game.modes.journey.chapters import chapters
from game.modes.journey.stations import stations
from game.scenes.common.routes import Journey, Start, Statistics
from game.scenes.journey.chapter import GLIMPSE_SECONDS
from game.scenes.printing import printing
from game.ui.effects.particles import Firework
from game.ui.journey.places import plan_of
from game.ui.paint.backdrops import SCENERY
from game.ui.paint.theme import THEMES
from game.ui.tree.node import Role, State

FIRST, SECOND = stations()[:2]


def all_words(game):
    return " ".join([game.scene.title, *(f"{n.id} {n.label}" for n in game.layout.nodes)])


def open_spots(game):
    return [spot.station.number for spot in game.node("stage").spots if spot.on_press]


def hinted(game):
    cells = range(len(game.marks))
    return [cell for cell in cells if State.HINTED in game.states(f"cell/{cell}")]


def follow_the_coach(game):
    solution = game.attempt.solution
    wanted = hinted(game)
    assert wanted
    game.mark(tuple(mark if cell in wanted else Mark.OPEN for cell, mark in enumerate(solution)))


def has_fireworks(game):
    return any(isinstance(effect, Firework) for effect, _ in game.scene.effects.running)


def pixels(game, id):
    return pygame.image.tobytes(game.picture().subsurface(game.node(id).rect), "RGB")


def moves(game, id):
    game.still_picture()
    before = pixels(game, id)
    game.wait(0.4)
    return pixels(game, id) != before


def test_a_newcomer_marks_a_cell_with_the_second_click_and_is_led_to_a_star(home):
    home.click("go")
    home.tap(hinted(home)[0])
    assert Mark.SHADED in home.marks
    while not home.attempt.is_solved:
        follow_the_coach(home)
    assert home.text("win/title") == FIRST.artwork.name
    assert home.progress.stats.record(FIRST.slot).is_unaided


def test_each_step_of_the_first_picture_says_something_new_and_one_explains_the_gold_number(launch):
    game, said = launch(Start(FIRST.slot)), []
    while not game.attempt.is_solved:
        said.append(game.text("coach/text"))
        follow_the_coach(game)
    assert "Click or tap" in said[0] and "gold number" in said[1]
    assert len({text.split(". ")[0] for text in said}) == len(said)


def test_the_trail_is_lit_as_far_as_the_player_has_come(home):
    add_pictures(home, stations()[:3])
    home.press("J")
    home.change_setting("theme", "contrast")
    shown, gold = home.still_picture(), THEMES["contrast"].gauge
    callout = home.node("callout").rect
    in_view = [dot for dot in home.node("stage").trail if not callout.collidepoint(dot.at)]
    lit = {dot.leg for dot in in_view if shown.get_at(dot.at)[:3] == gold}
    assert lit == {0, 1, 2}


def test_every_trail_joins_all_its_pictures_and_never_crosses_itself(home):
    home.press("J", "O")
    for chapter in chapters():
        home.press(str(chapter.number))
        trail = home.node("stage").trail
        assert {dot.leg for dot in trail} == set(range(11)), chapter.id
        for one, other in combinations(trail, 2):
            assert other.leg - one.leg < 2 or dist(one.at, other.at) > 30, (chapter.id, one, other)


def test_a_pictures_name_and_colours_are_secret_until_the_win(launch):
    game, artwork = launch(Journey()), SECOND.picture
    game.move(game.where("picture/2"))
    assert (
        "5×5 Easy" in game.text("callout") and artwork.name.lower() not in all_words(game).lower()
    )
    game.click("picture/2")
    shaded = cells_with(artwork.shading, Mark.SHADED)
    game.tap(*shaded[:-1])
    assert artwork.name.lower() not in all_words(game).lower()
    assert game.still_picture().get_at(game.at(shaded[0]))[:3] != artwork.colours[shaded[0]]
    game.solve()
    shown = game.still_picture()
    for cell, colour in enumerate(artwork.colours):
        assert colour in (None, shown.get_at(game.at(cell))[:3])
    game.press("Esc")
    assert game.text("picture/2") == artwork.name


def test_three_are_open_at_a_time_and_a_locked_one_says_why(launch):
    game = launch(Journey())
    assert open_spots(game) == [1, 2, 3] and game.focused == "picture/1"
    game.click("picture/4")
    assert "Solve an earlier picture first" in game.text("callout")
    game.click("picture/2")
    game.solve()
    game.press("Esc")
    assert open_spots(game) == [1, 2, 3, 4] and game.focused == "picture/3"


def test_next_picture_shows_the_new_one_landing_and_then_goes_on(launch):
    game = launch(Start(FIRST.slot))
    game.solve()
    game.press("Enter")
    assert game.text("picture/1") == FIRST.artwork.name and game.scene.effects.running
    game.wait(GLIMPSE_SECONDS + 0.1)
    game.finish_work()
    assert game.attempt.slot == SECOND.slot
    game.solve()
    game.press("N", "N")
    assert game.attempt.slot == stations()[2].slot


def test_turning_the_page_during_the_glimpse_stays_there(launch):
    game = launch(Start(FIRST.slot))
    game.solve()
    game.click("next", "chapter/2")
    game.wait(GLIMPSE_SECONDS * 2)
    assert game.text("title") == "The Farm at Sunset"


def test_the_ninth_picture_opens_the_next_chapter(home):
    add_pictures(home, stations()[:8])
    home.press("J", "PageDown")
    assert home.text("locked/text").startswith("Solve 1 more picture in The Lantern Garden")
    assert not home.has("picture/13")
    home.press("B", "Enter")
    home.solve()
    home.wait(2)
    assert home.text("message") == "A new chapter is open: The Farm at Sunset"
    home.press("Esc", "N")
    assert open_spots(home) == [13, 14, 15]


def test_everything_can_be_opened_which_is_kept_and_can_be_undone(launch):
    game = launch(Journey())
    game.click("chapter/8", "locked/open_all")
    assert open_spots(game) == list(range(85, 97))
    game.close()
    game = launch(Journey())
    assert open_spots(game) == list(range(1, 13))
    game.click("open_all")
    assert open_spots(game) == [1, 2, 3]


def test_a_chapter_comes_alive_when_complete_with_fireworks_only_once(launch):
    game = launch()
    add_pictures(game, stations()[:11])
    game.press("J")
    assert not has_fireworks(game) and not moves(game, "picture/1")
    game.press("Enter")
    game.solve()
    assert game.text("next") == "See the chapter"
    game.click("next")
    assert has_fireworks(game) and "Complete!" in game.text("subtitle") and game.focused == "next"
    game.wait(4)
    game.click("close")
    assert moves(game, "picture/1")
    game.close()
    game = launch(Journey(FIRST.slot))
    assert not has_fireworks(game) and moves(game, "picture/1")


@pytest.mark.parametrize("why", ["unfocused", "left alone", "reduced motion"])
def test_a_living_scene_holds_still(home, why):
    add_pictures(home, stations()[:12])
    home.go(Journey(FIRST.slot))
    home.wait(4)
    home.click("close")
    if why == "unfocused":
        home.post(pygame.WINDOWFOCUSLOST)
    elif why == "left alone":
        home.wait(61)
    else:
        home.change_setting("reduced_motion", True)
    assert not moves(home, "stage")


def test_with_reduced_motion_next_picture_goes_straight_there(launch):
    game = launch(Start(FIRST.slot))
    game.change_setting("reduced_motion", True)
    game.solve()
    game.click("next")
    assert game.attempt.slot == SECOND.slot


@pytest.mark.parametrize(
    "picture", [p for p in stations()[1:] if p.artwork.teaches], ids=lambda p: p.artwork.teaches[0]
)
def test_each_lesson_is_shown_on_its_picture_and_costs_no_star(launch, picture):
    game, (lesson,) = launch(Start(picture.slot)), picture.artwork.teaches
    assert game.text("coach/title").startswith("New: ")
    for _, marks in climb(picture.artwork.puzzle):
        game.finish_work()
        if game.node("board").state.slide.text or lesson == "missing_sums":
            break
        game.mark(marks)
    if lesson in ("missing_sums", "where_to_try"):
        assert "dash" in game.text("coach/text") or "ways left" in game.text("coach/text")
        game.click("skip")
    else:
        follow_the_coach(game)
    assert not game.has("coach") and not game.attempt.hints
    assert game.progress.recall(f"introduced/{lesson}", bool)


def test_an_introduction_gives_way_to_a_broken_line_and_once_skipped_stays_away(launch):
    game = launch(Start(FIRST.slot))
    game.tap(1, 3, 4, 2)
    assert game.has("fault") and not game.has("coach") and not hinted(game)
    game.press("U", "K")
    assert not game.has("coach") and not hinted(game)
    game.press("Esc", "Enter")
    assert game.attempt.slot == FIRST.slot and not game.has("coach")


def test_passing_the_lesson_ends_its_introduction(launch):
    game = launch(Start(FIRST.slot))
    game.click("lesson")
    game.solve()
    game.press("Esc")
    assert game.attempt.slot == FIRST.slot and not game.has("coach")


def test_an_example_is_withdrawn_with_the_marks_that_it_reasons_from(launch):
    game = launch(Start(first_picture_teaching("try_line").slot))
    play_to_a_stall(game)
    assert hinted(game)
    game.press("Ctrl+R")
    assert game.has("coach") and not hinted(game)


def test_the_arrows_reach_every_picture_of_every_chapter(launch):
    game = launch(Journey())
    game.press("O")
    for chapter in chapters():
        game.press(str(chapter.number))
        reached = [game.focused]
        for start in reached:
            for arrow in ("Up", "Down", "Left", "Right"):
                game.scene.focus.move_to(start)
                game.key_up(game.key_down(arrow))
                reached += {game.focused} - set(reached)
        assert {f"picture/{picture.number}" for picture in chapter.stations} <= set(reached)


@pytest.mark.parametrize("is_solved", [False, True])
def test_every_picture_has_a_clear_place_in_any_window(home, is_solved):
    add_pictures(home, stations() if is_solved else ())
    home.press("J", "O")
    for chapter in chapters():
        assert set(plan_of(chapter.id).places) == {picture.id for picture in chapter.stations}
        home.press(str(chapter.number))
        for size in [(600, 480), (600, 1000), (1280, 800), (2560, 1080), (2000, 480)]:
            layout = laid_out(home, size, 125)
            buttons = [node for node in layout.nodes if node.role is Role.BUTTON or node.on_press]
            for node in buttons:
                assert layout.root.rect.contains(node.rect) and node.rect.width >= FINGER, node.id
            for one, other in combinations(buttons, 2):
                assert not one.rect.colliderect(other.rect.inflate(-8, -8)), (
                    one.id,
                    other.id,
                    size,
                )


def test_home_and_statistics_count_the_pictures_and_home_shows_the_chapter_reached(launch):
    game = launch()
    add_pictures(game, stations()[:14])
    game.go(Statistics())
    assert game.text("total/pictures") == "14"
    game.press("Esc")
    assert "14 of 96" in game.text("journey") and game.scene.backdrop.name == "2-farm"


def test_a_picture_left_half_done_is_continued_from_home(launch):
    game = launch(Start(SECOND.slot))
    game.tap(cell := cells_with(SECOND.picture.shading, Mark.SHADED)[0])
    game.close()
    game = launch()
    assert "Picture 2" in game.text("continue")
    game.click("continue")
    assert game.attempt.slot == SECOND.slot and game.marks[cell] is Mark.SHADED


def test_a_printed_chapter_names_no_picture(launch, monkeypatch):
    printed, sheets_pdf = [], printing.sheets_pdf
    monkeypatch.setattr(
        printing,
        "sheets_pdf",
        lambda sheets, how: printed.extend(sheets) or sheets_pdf(sheets, how),
    )
    game = launch(Journey())
    game.press("3", "P", "G")
    assert [sheet.title for sheet in printed] == [
        f"The Wood at Dusk · Picture {number}" for number in range(25, 37)
    ]
    assert (game.context.documents / "kakurasu-journey-3-wood.pdf").read_bytes().startswith(b"%PDF")


def test_the_command_line_opens_any_picture(launch, monkeypatch):
    routes = []
    monkeypatch.setattr("game.cli.window.open_window", lambda first, _: routes.append(first) or 0)
    assert main(["play", "--journey", "96"]) == 0
    assert launch(*routes).attempt.slot == stations()[-1].slot


@pytest.mark.parametrize("arguments", [["0"], ["97"], ["1", "--daily", "easy"]])
def test_the_command_line_refuses_a_picture_that_it_cannot_open(arguments):
    with pytest.raises(UsageError, match="--journey"):
        main(["play", "--journey", *arguments])


@pytest.mark.parametrize("file", sorted(SCENERY.glob("*.svg")), ids=lambda file: file.stem)
def test_scenery_can_be_reframed_and_has_no_hole_out_to_its_far_edges(file):
    svg, frame = file.read_text(encoding="utf-8"), 'viewBox="0 0 1600 1000"'
    assert f'width="1600" height="1000" {frame}' in svg
    whole = svg.replace(frame, 'viewBox="-400 -1200 2400 3000" preserveAspectRatio="none"')
    image = pygame.image.load_sized_svg(BytesIO(whole.encode()), (320, 200))
    assert pygame.surfarray.array_alpha(image).min() > 200
