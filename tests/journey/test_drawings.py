"""The 96 pictures are fair, are what their files say, and climb as docs/journey.md promises."""

import json
from functools import cache
from itertools import pairwise

import pytest

from engine.formats.notation import code_of
from engine.reasoning.techniques import Technique, Tier
from engine.rules.solve import count_solutions
from fairness import assert_proved
from game.cli.main import status_of
from game.modes.journey.artwork import BACKGROUND
from game.modes.journey.chapters import chapters
from game.modes.journey.stations import Station, station_at, stations
from game.modes.lessons.course import LESSONS
from game.modes.lessons.drills import MISSING_SUMS, RULES, WHERE_TO_TRY
from game.play.attempt import Attempt
from game.play.slots import Slot
from game.text.modes.journey import chapter_title

SIDES = {1: (5, 8), 2: (5, 8), 3: (7, 9), 4: (7, 9), 5: (6, 9), 6: (7, 10), 7: (7, 10), 8: (7, 12)}

made = cache(Station.make)
each_picture = pytest.mark.parametrize("station", stations(), ids=lambda station: station.id)


def ratings(*numbers):
    return [made(station).rating for station in stations() if station.chapter_number in numbers]


def ladders(*numbers):
    return [rating.ladder for rating in ratings(*numbers)]


def test_eight_chapters_of_twelve_with_nothing_twice():
    assert [len(chapter.stations) for chapter in chapters()] == [12] * 8
    assert [station.number for station in stations()] == list(range(1, 97))
    assert len({chapter_title(chapter) for chapter in chapters()}) == 8
    assert len({station.id for station in stations()}) == 96
    assert len({station.artwork.name for station in stations()}) == 96
    assert len({station.artwork.puzzle for station in stations()}) == 96


@each_picture
def test_a_picture_is_fair_and_of_its_stated_tier(station):
    artwork = station.artwork
    assert_proved(made(station))
    assert count_solutions(artwork.puzzle).solution == station.picture.shading
    assert artwork.tier is made(station).rating.difficulty <= Tier.HARD
    least, most = SIDES[station.chapter_number]
    assert least <= station.picture.width <= most and least <= station.picture.height <= most


@each_picture
def test_the_shading_is_most_of_the_picture(station):
    coloured = station.artwork.letters.replace(BACKGROUND, "")
    assert 2 * sum(map(str.isupper, coloured)) > len(coloured)


def test_each_file_states_the_lessons_that_it_is_the_first_to_need():
    met = set()
    for station in stations():
        needed = {step.technique.id for step in made(station).rating.steps}
        if station.artwork.missing:
            needed.add(MISSING_SUMS)
        if Technique.TRY_LINE.id in needed & met:
            needed.add(WHERE_TO_TRY)
        assert set(station.artwork.teaches) == needed - met, station.id
        met |= needed
    assert met == set(LESSONS) - {RULES, "out_of_reach"}


def test_it_begins_gently_and_teaches_one_thing_at_a_time():
    first, *rest = stations()
    assert first.picture.width == first.picture.height == 5
    assert Attempt.of(first.slot, made(first)).par <= 60
    assert first.artwork.letters.isupper()  # it colours no cell that was left empty
    assert first.artwork.teaches == ("full_line", "already_enough")
    assert all(len(station.artwork.teaches) <= 1 for station in rest)
    early = {id for station in stations()[:24] for id in station.artwork.teaches}
    easy = {technique.id for technique in Technique if technique.tier is Tier.EASY}
    assert early == easy - {"out_of_reach"}  # it needs minus weights


def test_each_chapter_has_its_tier():
    assert set(ladders(1, 2)) == {Tier.EASY}
    assert ladders(3).count(Tier.MEDIUM) > 6 and ladders(4).count(Tier.MEDIUM) > 6
    assert Tier.HARD not in ladders(3, 4, 5)
    assert all(station.artwork.missing for station in chapters()[4].stations)
    assert not any(station.artwork.missing for station in stations()[:48])
    assert ladders(6).count(Tier.HARD) > 6 and ladders(7).count(Tier.HARD) > 6
    assert ladders(*SIDES).count(Tier.MEDIUM) >= 20 and ladders(*SIDES).count(Tier.HARD) >= 18


def test_trials_rise_from_one_short_one_to_five():
    hard = [rating for rating in ratings(6, 7) if rating.ladder is Tier.HARD]
    assert [step.length for step in hard[0].steps if step.cases] == [3]
    for number in (6, 7):
        counts = [rating.trials for rating in ratings(number) if rating.ladder is Tier.HARD]
        assert counts == sorted(counts)
    assert hard[-1].trials == 5 == max(rating.trials for rating in ratings(*SIDES))


def test_effort_rises_to_a_grand_finale():
    efforts = [[rating.effort for rating in ratings(number)] for number in SIDES]
    assert all(sum(earlier) < sum(later) for earlier, later in pairwise(efforts))
    assert all(sum(chapter[:6]) < sum(chapter[6:]) for chapter in efforts)
    finale = stations()[-1].picture
    assert finale.width == finale.height == 12 and efforts[-1][-1] == max(map(max, efforts))


def test_an_attempt_is_saved_under_the_pictures_id():
    station = stations()[0]
    attempt = Attempt.of(station.slot, station.make())
    assert attempt.slot == Slot.picture("cake") and station_at(attempt.slot) is station
    assert attempt.solution == station.picture.shading and not attempt.has_moves
    assert station_at(Slot.picture("no-such-picture")) is None


def test_the_command_lists_them_and_names_them_only_in_json(capsys):
    assert status_of(["journey", "--json"]) == 0
    listed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(each["chapter"], each["picture"], each["name"], each["code"]) for each in listed] == [
        (index // 12 + 1, index + 1, station.artwork.name, code_of(station.artwork.puzzle))
        for index, station in enumerate(stations())
    ]
    assert status_of(["journey"]) == 0
    text = capsys.readouterr().out
    assert "Among the Stars, picture 96" in text and "Rocket" not in text
