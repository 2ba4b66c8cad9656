"""Collections: what comes next, the events of progress, and slots that this game does not know."""

from datetime import date, datetime

import pytest
from msgspec.structs import replace

from conftest import HARD, attempt_at, board
from engine.generation.kinds import Kind
from engine.reasoning.techniques import Tier
from game.modes.dailies import Day, Month, Week
from game.modes.journey.chapters import ChapterOpened, chapters
from game.modes.journey.stations import stations
from game.modes.levels import all_levels, make_level, packs
from game.modes.progress_events import CollectionCompleted, LessonPassed, PuzzleSolved
from game.modes.sources import can_make, collection_of
from game.play.attempt import Attempt
from game.play.commands import ApplyHint
from game.play.moves import Assists
from game.play.slots import Slot, Source
from game.progress.items.results import Result
from game.progress.progress import Progress
from game.scenes.common import routes
from game.text.modes.titles import titles_of

TODAY = date(2026, 12, 31)
UNKNOWN = [
    "level/odd-6/1",
    "level/easy-5/31",
    "level/easy-5/0",
    "level/easy-5/{first}",
    "daily/2026-12-31/expert",
    "daily/0001-01-01/",
    "weekly/2026-12-31/hard",
    "monthly/9999-12-31/",
    "journey/unicorn/",
    "journey/cake/2",
]


def attempt_in(slot):
    return Attempt.of(slot, make_level(Slot.level("missing-5", 1)))


def next_after(slot, solved=()):
    progress, template = Progress(), attempt_in(slot)
    now = datetime(2026, 12, 31)
    progress.take([Result.of(replace(template, slot=s), now, s.key, 1, 1) for s in solved])
    return collection_of(slot).next_puzzle(template, progress)


def win_unseen(game, slots):
    for slot in slots:
        made = collection_of(slot).make(slot)
        solved = Attempt.of(slot, made).apply(ApplyHint(made.solution), Assists()).attempt
        game.saves.record_win(solved, game.when)


def progress_events(game):
    """Solve the board, and return the events of progress that were published."""
    heard, hear = [], game.scene.hear
    game.scene.hear = lambda events: (heard.extend(events), hear(events))
    game.solve()
    kinds = PuzzleSolved | CollectionCompleted | ChapterOpened | LessonPassed
    return [event for event in heard if isinstance(event, kinds)]


def test_every_slot_of_a_collection_leads_back_to_it():
    for collection in (*packs().values(), *chapters(), Day(TODAY), Month(date(2026, 12, 1))):
        assert {collection_of(slot) for slot in collection.slots} == {collection}
    assert collection_of(Slot.weekly(TODAY)) == Week(date(2026, 12, 28))


def test_every_source_has_a_title_of_its_own():
    groups = {Source.LEVEL: "easy-5", Source.JOURNEY: "cake"}
    titles = {titles_of(Slot(each, groups.get(each, str(TODAY)))).puzzle for each in Source}
    assert len(titles) == len(Source)


def test_the_next_puzzle_is_the_next_unsolved_level_round_to_the_first():
    solved = [Slot.level("easy-6", 1)]
    assert next_after(Slot.level("easy-5", 30), solved) == Slot.level("easy-6", 2)
    assert next_after(Slot.level("twists-minus", 30), solved) == Slot.level("easy-5", 1)
    assert next_after(Slot.level("easy-5", 1), all_levels()) == Slot.level("easy-5", 2)


def test_after_a_level_that_only_a_newer_game_has_come_this_ones():
    assert next_after(Slot.level("easy-5", 31)) == Slot.level("easy-5", 1)


def test_after_a_daily_come_that_days_others_and_then_the_levels():
    dailies = easy, medium, hard = Day(TODAY).slots
    assert next_after(hard, [easy, hard]) == medium
    assert next_after(hard, dailies) == Slot.level("easy-5", 1)


def test_after_free_play_comes_the_same_kind():
    assert next_after(Slot(Source.FREE, HARD)) == Kind(5, Tier.EASY, missing_sums=True)


def test_a_day_is_completed_once_and_a_replay_completes_nothing(home):
    easy, *others = Day(TODAY).slots
    win_unseen(home, others)
    home.go(routes.Start(easy))
    solved, completed = progress_events(home)
    assert (solved.slot, solved.win.has_star) == (easy, True)
    assert completed == CollectionCompleted(Day(TODAY))
    home.press("A")
    (replayed,) = progress_events(home)
    assert replayed.win.is_replay and home.text("win/title") == "Replayed"


@pytest.mark.parametrize(
    ("before", "events"),
    [(7, []), (8, [ChapterOpened(chapters()[1])]), (11, [CollectionCompleted(chapters()[0])])],
)
def test_a_picture_may_open_a_chapter_or_complete_one(home, before, events):
    win_unseen(home, chapters()[0].slots[1 : 1 + before])
    home.go(routes.Start(stations()[0].slot))
    assert progress_events(home)[1:] == events


@pytest.mark.parametrize(("keys", "events"), [([], [LessonPassed("rules")]), (["H"], [])])
def test_a_lesson_is_passed_only_unaided(launch, keys, events):
    game = launch(routes.Study("rules", practice=True))
    game.press(*keys)
    assert progress_events(game) == events
    assert game.progress.has_passed("rules") == bool(events)


@pytest.mark.parametrize("key", UNKNOWN)
def test_the_board_of_an_unknown_slot_lists_opens_prints_and_wins(launch, key):
    slot = Slot.from_key(key)
    assert not can_make(slot)
    game = launch(routes.Play(replace(attempt_at(HARD), slot=slot)))
    game.press("S")
    game.close()
    game = launch()
    game.click("continue")
    assert game.attempt.slot == slot and board(game) == "#"
    game.go(routes.Print(game.attempt))
    game.press("Esc")
    assert [type(event) for event in progress_events(game)] == [PuzzleSolved]
    game.click("share", "next")
    assert can_make(game.attempt.slot)
    game.go(routes.Calendar())
    game.go(routes.Levels())
    assert game.text("subtitle").startswith("0 of")


@pytest.mark.parametrize("key", UNKNOWN)
def test_an_unknown_slot_with_no_board_says_so(home, key):
    home.go(routes.Start(Slot.from_key(key)))
    assert home.has("today") and "can no longer be read" in home.text("message")


def test_an_unknown_level_does_not_complete_its_pack(home):
    win_unseen(home, packs()["easy-5"].slots[1:])
    home.go(routes.Play(replace(attempt_at(HARD), slot=Slot.level("easy-5", 31))))
    home.solve()
    assert home.text("win/title") == "Solved"
    home.go(routes.Pack("easy-5"))
    assert home.text("subtitle") == "29 of 30 solved"
