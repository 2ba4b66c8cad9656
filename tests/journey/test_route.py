"""Which pictures and chapters are open, and which picture is next."""

import random

from game.modes.journey.chapters import chapters
from game.modes.journey.progress import JourneyProgress
from game.modes.journey.stations import stations


def having_solved(*numbers, opened_all=False):
    return JourneyProgress({stations()[number - 1].id for number in numbers}, opened_all)


def waiting(route):
    return [each.number for each in stations() if route.is_open(each) and not route.is_solved(each)]


def open_chapters(route):
    return [chapter.number for chapter in chapters() if route.is_chapter_open(chapter.number)]


def test_a_newcomer_has_three_pictures_in_one_chapter():
    route = having_solved()
    assert waiting(route) == [1, 2, 3] and open_chapters(route) == [1]
    assert route.next_station().number == 1 and route.station_reached.chapter_number == 1


def test_a_picture_passed_over_stays_one_of_the_three():
    route = having_solved(2, 3, 5)
    assert waiting(route) == [1, 4, 6] and route.is_open(stations()[1])
    assert route.next_station().number == 6
    assert route.next_station(after=stations()[1]).number == 4


def test_nine_solved_open_the_next_chapter():
    eight, nine = having_solved(*range(1, 9)), having_solved(*range(1, 10))
    assert open_chapters(eight) == [1] and eight.needed_to_open(2) == 1
    assert open_chapters(nine) == [1, 2] and waiting(nine) == [10, 11, 12, 13, 14, 15]
    assert nine.station_reached.chapter_number == 1


def test_the_way_leads_on_past_a_chapters_last_picture():
    route = having_solved(*range(4, 13))
    assert route.next_station().number == 13 and route.station_reached.chapter_number == 2


def test_with_nothing_open_ahead_the_nearest_behind_is_next():
    assert having_solved(*range(1, 5), 12).next_station().number == 7


def test_opening_everything_solves_nothing():
    route = having_solved(opened_all=True)
    assert waiting(route) == list(range(1, 97)) and len(open_chapters(route)) == 8
    assert route.station_reached.chapter_number == 1


def test_a_chapter_once_begun_stays_open():
    route = having_solved(50)
    assert open_chapters(route) == [1, 5] and waiting(route) == [1, 2, 3, 49, 51, 52]


def test_ids_from_a_newer_game_count_for_nothing():
    assert waiting(JourneyProgress({f"unknown-{number}" for number in range(20)})) == [1, 2, 3]


def test_any_order_of_play_has_a_choice_and_reaches_the_end():
    choose, solved = random.Random(1).choice, []
    while len(solved) < 96:
        route = having_solved(*solved)
        on_offer = waiting(route)
        assert len(on_offer) >= min(3, 96 - len(solved)) and route.next_station().number in on_offer
        solved.append(choose(on_offer))
    route = having_solved(*solved)
    assert route.next_station() is None and route.station_reached.chapter_number == 8
