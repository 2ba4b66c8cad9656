"""A chapter ends with its results, and the Journey with a flight."""

import re
import tomllib
from pathlib import Path

import pygame
import pytest

from gallery_journey import add_pictures
from game.modes.journey.chapters import chapters
from game.modes.journey.stations import stations
from game.scenes.common.routes import Ending, Journey, Learn, Levels, Start
from game.text.modes.ending import LIBRARIES
from game.text.modes.journey import chapter_title
from game.ui.journey import flight
from game.ui.tree.node import State


def frame(game):
    game.picture()
    game.finish_work()
    return pygame.image.tobytes(game.still_picture(), "RGB")


@pytest.fixture
def finished(launch):
    game = launch(size=(640, 480))
    add_pictures(game, stations())
    return game


def test_a_chapter_ends_with_its_results_which_can_be_seen_again(home):
    add_pictures(home, stations()[:11])
    home.press("J", "Enter")
    home.solve()
    home.click("next")
    assert not home.has("results")
    home.wait(4)
    assert home.text("results/stars") == "12 of 12" and home.focused == "next"
    opened = home.text("results/opened")
    assert all(word in opened for word in ("mural is open", "tiles are yours", "The Farm"))
    home.press("Esc", "Esc", "J", "1")
    home.wait(4)
    assert home.has("stage")
    home.click("stars", "next")
    assert home.text("title") == "The Farm at Sunset"


def test_an_unfinished_chapters_results_say_what_is_still_to_earn(home):
    add_pictures(home, stations()[:7])
    home.press("J", "R")
    opened = home.text("results/opened")
    assert "Solve 2 more pictures" in opened and "Earn 2 more stars" in opened
    assert State.DISABLED in home.states("mural") and not home.has("next")


def test_the_mural_says_what_opens_it_and_then_opens(home):
    add_pictures(home, stations()[:8])
    home.press("J")
    home.click("mural")
    assert "1 to go" in home.text("mural") and "Solve 1 more picture" in home.text("message")
    add_pictures(home, stations()[8:9])
    home.press("Esc", "J")
    assert "0 of" in home.text("mural")
    home.press("M")
    assert type(home.scene).__module__.startswith("game.scenes.murals")


@pytest.mark.parametrize("last", [95, 40])
def test_whichever_picture_is_last_launches_the_rocket(home, last):
    add_pictures(home, (each for each in stations() if each is not stations()[last]))
    home.go(Start(stations()[last].slot))
    home.solve()
    assert home.text("next") == "Launch the rocket"
    home.click("next")
    assert home.has("film")


def test_the_flight_goes_through_every_scene_and_tells_of_each(finished):
    finished.go(Ending())
    finished.wait(flight.start_of(0.5))
    for chapter in chapters():
        told = " ".join(node.spoken for node in finished.node("caption").walk())
        assert finished.node("caption").is_news and chapter_title(chapter) in told
        finished.picture()
        finished.wait(flight.LEG_SECONDS)
    finished.wait(5)
    assert finished.text("results/stars") == "96 of 96"
    finished.press("Enter")
    assert "Nunito" in finished.text("results")
    finished.press("Enter", "Enter")
    assert type(finished.scene).__module__.startswith("game.scenes.murals")


def test_the_rocket_never_leaves_the_window():
    path = flight.Flight(pygame.Vector2(0.3, 0.8))
    for tenth in range(round(flight.ARRIVAL * 10) + 10):
        leg, share = flight.pan_at(tenth / 10)
        corners = (flight.LEGS[min(each, flight.LAST_LEG)].corner for each in (leg, leg + 1))
        place = path.at(tenth / 10) - pygame.Vector2(next(corners)).lerp(next(corners), share)
        assert 0.05 < min(place) <= max(place) < 0.95, tenth


@pytest.mark.parametrize("key", ["Esc", "K", "Enter"])
def test_it_can_be_skipped_and_seen_again(finished, key):
    finished.go(Ending())
    finished.press(key)
    finished.wait(10)
    assert finished.has("results/time")
    finished.click("again")
    assert finished.has("caption")


def test_the_totals_stand_level_though_the_time_has_no_emblem(finished):
    finished.go(Ending())
    finished.press("Esc")
    finished.wait(10)
    time, stars = finished.node("results/time"), finished.node("results/stars")
    assert abs(time.rect.centery - stars.rect.centery) <= 1


def test_an_earlier_finisher_is_offered_it_until_it_is_seen_and_then_led_to_murals(finished):
    finished.press("J")
    finished.wait(4)
    finished.press("Esc", "Esc")
    assert "Launch the rocket" in finished.text("go")
    finished.press("J")
    assert finished.text(finished.focused) == "Launch the rocket"
    finished.press("Enter", "Esc", "Esc")
    assert finished.text(finished.focused) == "Next mural"
    finished.click("stars", "ending")
    assert finished.has("film")


def test_with_reduced_motion_each_scene_is_a_still_that_waits(finished):
    finished.change_setting("reduced_motion", True)
    finished.go(Ending())
    stills = set()
    for _ in flight.LEGS:
        stills.add(before := frame(finished))
        finished.wait(5)
        assert frame(finished) == before and not finished.app.display.is_moving
        finished.press("Enter")
    assert len(stills) == len(flight.LEGS) and finished.has("results")


def test_the_ending_is_not_offered_early(home):
    add_pictures(home, stations()[1:])
    home.go(Journey(stations()[-1].slot))
    home.wait(4)
    assert home.has("results") and not (home.has("next") or home.has("ending"))


def test_the_credits_name_every_library():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    needed = {re.match(r"[\w-]+", each)[0] for each in project["project"]["dependencies"]}
    assert needed | {"python", "sdl"} == {name.lower() for name in LIBRARIES}


def test_afterwards_levels_and_learn_know_what_the_player_can_do(finished):
    finished.go(Levels())
    assert finished.focused.startswith("pack/hard") and "Start" not in finished.text("pack/easy-5")
    finished.go(Learn())
    assert finished.text("subtitle").startswith("13 of")
