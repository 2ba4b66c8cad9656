"""Awards are worked out from saved progress, announced once, and lead to where they are earned."""

import json
import random
from datetime import date, datetime, timedelta

import pytest

from audit import UNCOVERED
from engine.generation.kinds import Kind
from engine.reasoning.techniques import Tier
from engine.rules.rulers import TWISTS, Twist
from gallery_journey import add_pictures
from game.modes.album.awards import AWARDS, Deeds
from game.modes.expedition.charms import CHARMS
from game.modes.journey.chapters import chapters
from game.modes.journey.murals import murals
from game.modes.journey.stations import stations
from game.modes.lessons.course import LESSONS
from game.modes.levels import packs
from game.modes.progress_events import AwardEarned
from game.progress.items.base import Value
from game.progress.items.results import Result
from game.progress.items.runs import ArcadeMode, RunRecord
from game.progress.progress import GIFT_SENT, Progress, lesson_key
from game.scenes.common.routes import Album, Learn
from game.text.modes.awards import award_name, award_task
from game.ui.album.keepsakes import emblem_id
from game.ui.arcade.emblems import pictures

THEN = datetime(2026, 1, 1)
HINT = ("too_big",)


def win(slot="free/a/", tier=Tier.EASY, side=5, hints=HINT, seconds=99, day=None, **more):
    id = f"{slot}{tier}{side}{hints}{seconds}{more}{day}"
    code = id if slot.startswith("free") else slot
    return Result(id, slot, code, side, side, tier, seconds, 60, hints, THEN, day, 1, **more)


def wins(slots, **more):
    return [win(slot.key, **more) for slot in slots]


def played(mode, **more):
    return RunRecord(f"{mode}{more}", mode, "seed", THEN, **more)


def streak(days):
    return [win(day=date(2026, 1, 1) + timedelta(n)) for n in range(days)]


# Each award is earned by these items, and is not earned without the last of them.
DEEDS = {
    "first_light": [win()],
    "scholar": [Value(lesson_key(id), True, 1) for id in LESSONS[:10]],
    "sharp_eye": [win(tier=Tier.MEDIUM), win(hints=()), win(tier=Tier.MEDIUM, hints=())],
    "mist": [win(has_missing_sums=True), win(hints=()), win(hints=(), has_missing_sums=True)],
    "what_if": [
        win(tier=Tier.HARD),
        win(tier=Tier.UNRATED, hints=()),
        win(tier=Tier.HARD, hints=()),
    ],
    "quick": [win("free/b/", Tier.HARD, hints=()), win(tier=Tier.HARD, hints=(), seconds=60)],
    "giant": [win("free/b/", side=11, hints=()), win(side=12, hints=())],
    "grandmaster": [win(tier=Tier.HARD, hints=()), win(tier=Tier.EXPERT, hints=())],
    "chapter": wins([chapters()[0].slots[0], *chapters()[1].slots]),
    "clear_skies": wins(chapters()[0].slots) + wins(chapters()[1].slots, hints=()),
    "mural": wins(murals()[0].slots),
    "gallery": wins(slot for mural in murals() for slot in mural.slots),
    "journey": wins(station.slot for station in stations()),
    "all_stars": wins((station.slot for station in stations()), hints=()),
    "sent": [Value(GIFT_SENT, True, 1)],
    "unwrapped": [win(), win("gift/a/1")],
    "twist": [win(hints=(), twist=Twist.OTHER), win(hints=(), twist=Twist.ODD)],
    "juggler": [win(hints=(), twist=twist) for twist in TWISTS],
    "below_zero": [
        win(tier=tier, hints=(), twist=Twist.MINUS) for tier in (Tier.MEDIUM, Tier.HARD)
    ],
    "bottle": [win(), win("opened/a/")],
    "pack": wins([packs()["easy-6"].slots[0], *packs()["easy-5"].slots]),
    "jar": [win(f"free/{n}/", hints=()) for n in range(100)],
    "weekly": [win(), win("weekly/2026-01-05/")],
    "monthly": [win(), win("monthly/2026-01-01/")],
    "full_day": [win(f"daily/2026-01-0{n}") for n in ("1/easy", "2/easy", "2/medium", "2/hard")],
    "week": streak(7),
    "month": streak(30),
    "rush": [played(ArcadeMode.SURVIVAL, score=99_000), played(ArcadeMode.RUSH, score=99_000)],
    "survivor": [played(ArcadeMode.SURVIVAL, boards=boards) for boards in (9, 10)],
    "sprint": [played(ArcadeMode.SPRINT, boards=boards) for boards in (4, 5)],
    "expedition": [played(ArcadeMode.EXPEDITION, boards=boards) for boards in (11, 12)],
    "charms": [played(ArcadeMode.EXPEDITION, charms=(id,)) for id in [*CHARMS][:20]],
}


def deeds_of(items):
    progress = Progress()
    progress.take(items)
    return Deeds(progress)


@pytest.mark.parametrize("award", AWARDS, ids=lambda award: award.id)
def test_an_award_is_earned_by_its_deed_and_no_sooner(award):
    assert award.is_earned(deeds_of(DEEDS[award.id]))
    assert not award.is_earned(deeds_of(DEEDS[award.id][:-1]))
    assert not isinstance(award.where, Kind) or award.where.is_offered


def test_each_award_has_words_and_an_emblem_of_its_own():
    for part in (award_name, award_task, lambda id: pictures()[emblem_id(id)]):
        assert len({part(award.id) for award in AWARDS}) == len(AWARDS)


def test_adding_items_in_any_order_never_lowers_a_measure():
    items = [item for deed in DEEDS.values() for item in deed]
    random.Random(1).shuffle(items)
    stages = [deeds_of(items[:count]) for count in range(0, len(items), 40)]
    for award in AWARDS:
        reached = [award.reached(deeds) for deeds in stages]
        assert reached == sorted(reached), award.id


def test_a_win_is_announced_once_and_counted_by_stats(game, monkeypatch, run):
    heard, hear = [], game.scene.hear
    monkeypatch.setattr(game.scene, "hear", lambda events: (heard.extend(events), hear(events)))
    game.solve()
    game.wait(3.5)
    earned = [event.award_id for event in heard if isinstance(event, AwardEarned)]
    assert earned == ["first_light", "what_if", "quick", "bottle"]
    assert game.text("ribbon") == "4 new awards\nSee the Album"
    game.wait(6)
    game.click("start_over")
    game.solve()
    game.wait(3.5)
    assert not game.has("ribbon")
    assert json.loads(run("stats", "--json")[1])["awards"] == 4


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_ribbon_covers_no_board_and_no_button(launch, language):
    game = launch()
    game.press("1")
    game.change_setting("language", language)
    game.solve()
    game.wait(3.5)
    game.context.new_awards = ["bottle"]
    for size in ((1280, 800), (600, 480), (600, 1000), (800, 600), (2000, 600), (1024, 768)):
        game.resize(size)
        ribbon = game.node("ribbon").rect
        needed = [node for node in game.layout.nodes if node.on_press or node.role in UNCOVERED]
        assert ribbon.height >= 40, size
        assert not [node.id for node in needed if node.rect.colliderect(ribbon)], size
        if language == "en":  # A longer one may have to cover a part of the card.
            assert not game.node("win").rect.colliderect(ribbon), size


def test_the_scholar_counts_the_lessons_that_learn_ticks(launch):
    game = launch()
    add_pictures(game, stations()[:1])
    game.go(Learn())
    assert [node.label for node in game.layout.nodes].count("Passed") == 3
    game.go(Album())
    game.press("4")
    assert "3 of 10" in game.text("award/scholar")


def test_an_award_leads_to_where_it_is_earned(launch):
    game = launch(Album())
    game.press("4")
    assert "0 of 10" in game.text("award/scholar")
    game.press("N")
    game.click("award/below_zero")
    assert (game.attempt.puzzle.twist, game.attempt.difficulty) == (Twist.MINUS, Tier.HARD)
    game.solve()
    game.press("Esc")
    assert "Earned" in game.text("award/below_zero")
