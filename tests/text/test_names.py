from datetime import date

import pytest

from engine.core.network import never
from engine.formats.codes import puzzle_of
from engine.generation.kinds import Kind, NoneTurnedUp, NotOffered, RanDry
from engine.reasoning.techniques import Tier
from engine.rules.rulers import Twist
from fairness import EVERY_KIND
from game.modes.levels import packs
from game.modes.verdict import Verdict
from game.play.slots import Slot
from game.text import formats
from game.text.modes.titles import pack_title, titles_of
from game.text.puzzles import names
from game.text.puzzles.verdicts import verdict_details, verdict_label, why_not_made

DAY = date(2026, 11, 1)


@pytest.mark.parametrize(
    ("slot", "title"),
    [
        (Slot.daily(DAY, Tier.EASY), "Daily · Sunday 1 November"),
        (Slot.weekly(DAY), "Weekly · Week of 26 October"),
        (Slot.monthly(DAY), "Monthly · November 2026"),
        (Slot.level("easy-5", 3), "Level 3"),
    ],
)
def test_a_slot_has_a_title_and_perhaps_a_period(slot, title):
    assert formats.dotted(*titles_of(slot)[:2]) == title


def test_kinds_and_packs_have_ids_apart_from_their_names():
    assert len({kind.id for kind in EVERY_KIND}) == len(EVERY_KIND)
    kind = Kind(7, Tier.HARD, missing_sums=True)
    assert (kind.id, names.kind_name(kind)) == ("hard-7-missing", "7×7 Hard with missing sums")
    assert pack_title(packs()["missing-5"]) == "5×5 Missing sums"


def test_lists_times_and_sentences():
    assert [formats.all_of(range(1, end)) for end in (2, 3, 4)] == ["1", "1 and 2", "1, 2 and 3"]
    assert [formats.clock_time(seconds) for seconds in (59.9, 3601)] == ["0:59", "1:00:01"]
    assert formats.sentences("One.", "", "Use {this}.") == "One. Use {this}."


@pytest.mark.parametrize(
    ("code", "label", "details"),
    [
        ("r6.10.10.8.5-c7.6.10.6.8", "5×5 Hard", "Rated Hard by the hardest technique"),
        ("r10.10.5.7.13-cx.3.x.x.11", "5×5 Medium", "Rated Medium by its 3 missing sums."),
        ("r3.0-cx.x.x", "2×3 Several solutions", "Two of them differ in the 3 cells shown."),
        ("r1.16.1.1.1-c1.1.1.1.1", "5×5 No solution", "Row 2 has the sum 16, but its weights"),
        ("r6.10.10.8.5-c7.6.10.6.9", "5×5 No solution", "or column 5 as 8."),
        ("r6.10.10.8-c7.6.10.6.8", "4×5 No solution", "Or is one left out?"),
    ],
)
def test_a_verdict_in_words(code, label, details):
    verdict = Verdict.work_out(puzzle_of(code), never)
    assert verdict_label(verdict) == label and details in verdict_details(verdict)


def test_a_puzzle_that_cannot_be_made_says_why():
    kind = Kind(4, Tier.HARD)
    assert why_not_made(NotOffered(kind)) == (
        "There is no 4×4 Hard. Sizes on offer: Easy 4-12, Medium 5-12, Hard 5-12, Expert 7-10, "
        "missing sums 5-9 (Easy to Hard)."
    )
    assert why_not_made(NotOffered(Kind(5, Tier.HARD, twist=Twist.ODD))) == (
        "There is no 5×5 Hard (Odd). Sizes on offer with those weights: "
        "Easy 5-9, Medium 6-9, Hard 7-9, with no sum missing."
    )
    other = why_not_made(NotOffered(Kind(5, Tier.HARD, twist=Twist.OTHER)))
    assert other.endswith("Shuffled, Odd, High, Primes, Wild, Minus.")
    assert "in 60,000 attempts" in why_not_made(NoneTurnedUp(kind, 60_000))
    assert why_not_made(RanDry(kind, 9)) == "Only 9 different 4×4 Hard puzzles turned up."
