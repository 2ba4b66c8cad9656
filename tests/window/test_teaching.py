"""The Journey teaches a newcomer, who reads slowly, goes wrong and makes no crosses."""

from itertools import product

import pygame
import pytest
from msgspec.structs import replace

from audit import laid_out
from engine.reasoning.ladder import climb
from engine.rules.puzzle import Mark
from gallery_journey import add_pictures, first_picture_teaching
from game.modes.journey.chapters import chapters
from game.modes.journey.learnt import lessons_passed, tier_proved
from game.modes.journey.stations import stations
from game.modes.lessons.course import LESSONS
from game.play.attempt import Attempt
from game.play.commands import ApplyHint
from game.play.moves import Assists
from game.play.par import UNTIMED
from game.scenes.common.routes import Journey, Start
from game.ui.effects.particles import FESTIVE, Firework
from game.ui.journey.stage import Key
from game.ui.tree.node import State

FIRST = stations()[0]
WITH_EXAMPLES = [s for s in stations()[1:] if s.artwork.teaches not in ((), ("missing_sums",))]


def win(game, station, **how):
    made = station.make()
    attempt = Attempt.of(station.slot, made).apply(ApplyHint(made.solution), Assists()).attempt
    game.saves.record_win(replace(attempt, **how), game.when)


@pytest.mark.parametrize(
    ("cells", "said"),
    [
        ((3, 4), "Row 1 adds up, but the columns disagree."),
        ((3,), "cannot all add up this way"),
        ((1, 6, 16, 21), "Column 2 adds up, but the rows disagree."),
    ],
)
def test_the_guide_explains_a_wrong_mark_and_leads_back(launch, cells, said):
    game = launch(Start(FIRST.slot))
    first_words = game.text("coach/text")
    game.tap(*cells)
    assert said in game.text("coach/text") and State.WRONG in game.states(f"cell/{cells[0]}")
    game.click("rewind")
    assert game.text("coach/text") == first_words and not game.attempt.hints


def test_the_guide_of_a_hard_picture_is_no_free_check(launch):
    game = launch(Start(first_picture_teaching("try_line").slot))
    game.tap(game.attempt.solution.index(Mark.CROSSED))
    assert not game.has("rewind")


@pytest.mark.parametrize("station", WITH_EXAMPLES, ids=lambda station: station.artwork.teaches[0])
def test_each_promised_step_is_pointed_out_to_a_player_who_never_crosses(launch, station):
    game = launch(Start(station.slot))
    for _, marks in climb(station.artwork.puzzle):
        game.finish_work()
        if game.node("board").state.slide.text:
            break
        game.mark(tuple(mark if mark is Mark.SHADED else Mark.OPEN for mark in marks))
    assert "Play on" not in game.text("coach/text")
    ghosts = game.node("board").state.slide.ghosts
    assert all(game.attempt.solution[cell] is ghost.mark for cell, ghost in ghosts.items())


def test_try_a_cell_says_why_that_cell(launch):
    game = launch(Start(first_picture_teaching("try_cell").slot))
    for _, marks in climb(game.attempt.puzzle):
        game.finish_work()
        if game.node("board").state.slide.text:
            break
        game.mark(marks)
    assert "pick a cell whose mark forces others" in game.text("coach/text")


def test_the_untimed_pictures_are_those_that_teach():
    assert {station.slot for station in stations() if station.artwork.teaches} == UNTIMED


def test_a_slow_reader_earns_the_medal(launch):
    game = launch(Start(FIRST.slot))
    game.wait(game.attempt.par + 5)
    assert not game.has("clock")
    game.solve()
    assert game.text("win/par/text") == "Untimed" and not game.has("win/par_time")
    assert game.progress.stats.record(FIRST.slot).has_par_medal


def test_any_unaided_win_of_a_teaching_picture_has_the_medal_and_no_other_slow_one(home):
    for station in stations()[:5]:
        win(home, station, seconds=900, hints=("check",) if station.number in (2, 3) else ())
    win(home, stations()[2], seconds=900)
    medals = [home.progress.stats.record(each.slot).has_par_medal for each in stations()[:5]]
    assert medals == [True, False, True, True, False] and home.progress.stats.par_medals == 3


@pytest.mark.parametrize(
    ("hints", "before", "after"),
    [((), "already have", "already have"), (("check",), "can earn", "has earned")],
)
def test_a_replay_offers_the_star_only_to_a_player_who_lacks_it(home, hints, before, after):
    win(home, stations()[4], hints=hints)
    home.go(Start(stations()[4].slot))
    home.click("start_over")
    assert before in home.text("about/text")
    home.solve()
    assert after in home.text("win/comparison")


def test_a_picture_is_set_against_par_and_no_best_time(home):
    add_pictures(home, (each for each in stations()[:24] if each.number != 14))
    home.go(Start(stations()[13].slot))
    assert "best" not in home.text("about")
    home.solve()
    assert home.has("win/par_time") and not home.has("win/comparison")
    assert not home.scene.game.win.is_best


def test_a_picture_with_missing_sums_opens_in_a_players_words(launch):
    assert launch(Start(stations()[51].slot)).text("about/text").count("Rated") == 0


def test_fireworks_pass_behind_a_win_card(game):
    game.solve()
    card = game.node("win").rect.inflate(-40, -40)
    before = game.still_picture().copy()
    game.scene.effects.add(Firework((card.centerx / 1280, card.centery / 800), FESTIVE, 400))
    game.wait(1)
    game.post(pygame.WINDOWEXPOSED)
    for area, is_same in ((card, True), (before.get_rect(), False)):
        one, other = (image.subsurface(area) for image in (before, game.picture()))
        assert (pygame.image.tobytes(one, "RGB") == pygame.image.tobytes(other, "RGB")) == is_same


@pytest.mark.parametrize("text_size", [100, 125])
def test_the_first_callout_stands_against_the_first_stop_in_the_smallest_window(launch, text_size):
    nodes = laid_out(launch(Journey()), (600, 480), text_size).by_id
    assert nodes["callout"].rect.inflate(30, 30).colliderect(nodes["picture/1"].rect)


def test_no_callout_covers_a_key(home):
    home.press("J", "O")
    for chapter in chapters():
        home.press(str(chapter.number))
        for station, size in product(chapter.stations, [(600, 480), (1280, 800)]):
            home.move(home.where(f"picture/{station.number}"))
            layout = laid_out(home, size, 100)
            keys = [node.rect for node in layout.nodes if isinstance(node, Key)]
            assert layout.by_id["callout"].rect.collidelist(keys) < 0, (station.id, size)


def test_open_everything_is_quiet_and_says_what_it_will_do_next(launch):
    game = launch(Journey())
    assert game.node("open_all").rect.size == game.node("print").rect.size
    game.click("open_all")
    assert game.text("open_all") == "Close what is not earned"


def test_the_whole_journey_teaches_every_lesson_and_proves_hard(home):
    assert not lessons_passed(home.progress) and tier_proved(home.progress.stats).id == "easy"
    add_pictures(home, stations())
    assert len(lessons_passed(home.progress) & set(LESSONS)) == 13
    assert tier_proved(home.progress.stats).id == "hard"


def test_the_second_picture_says_where_to_start_and_assumes_only_plain_crosses(launch):
    game = launch(Start(stations()[1].slot))
    assert game.text("coach/text").endswith("Start with row 2.")
    game.tap(*range(5, 10), *range(20, 25))
    assert "Row 1 needs 9" in game.text("coach/text")
    game.tap(1, 2, 3)
    assert not game.has("coach")
