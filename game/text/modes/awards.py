"""This module names each award, and says what earns it."""

from collections.abc import Sequence

from game.text.messages import say, say_count, translatable

_WORDS = {
    "first_light": (translatable("First light"), translatable("Solve a puzzle")),
    "scholar": (translatable("Scholar"), translatable("Pass ten lessons")),
    "sharp_eye": (translatable("Sharp eye"), translatable("Solve a Medium puzzle with no hint")),
    "mist": (
        translatable("Through the mist"),
        translatable("Solve a puzzle with missing sums and no hint"),
    ),
    "what_if": (translatable("What if?"), translatable("Solve a Hard puzzle with no hint")),
    "quick": (
        translatable("Quick wits"),
        translatable("Solve a Hard puzzle within par, with no hint"),
    ),
    "giant": (translatable("Gentle giant"), translatable("Solve a 12×12 puzzle with no hint")),
    "grandmaster": (
        translatable("Grandmaster"),
        translatable("Solve an Expert puzzle with no hint"),
    ),
    "chapter": (translatable("On the trail"), translatable("Solve every picture of a chapter")),
    "clear_skies": (translatable("Clear skies"), translatable("Earn every star of a chapter")),
    "mural": (translatable("Wet paint"), translatable("Finish a mural")),
    "gallery": (translatable("Old master"), translatable("Finish all eight murals")),
    "journey": (translatable("Lift-off"), translatable("Solve every picture of the Journey")),
    "all_stars": (translatable("Stargazer"), translatable("Earn every star of the Journey")),
    "sent": (translatable("With love"), translatable("Draw a gift and send it")),
    "unwrapped": (translatable("Just for you"), translatable("Solve a board of a gift")),
    "twist": (translatable("Whirlwind"), translatable("Solve a twist with no hint")),
    "juggler": (translatable("Juggler"), translatable("Solve each of the six twists with no hint")),
    "below_zero": (
        translatable("Below zero"),
        translatable("Solve a Hard puzzle with minus weights and no hint"),
    ),
    "bottle": (
        translatable("Washed ashore"),
        translatable("Open a puzzle from elsewhere and solve it"),
    ),
    "pack": (translatable("All packed"), translatable("Solve 30 levels of one pack")),
    "jar": (translatable("Jar of stars"), translatable("Earn 100 stars")),
    "weekly": (translatable("Good week"), translatable("Solve a weekly puzzle")),
    "monthly": (translatable("Stronghold"), translatable("Solve a monthly puzzle")),
    "full_day": (translatable("Tea break"), translatable("Solve all three dailies of a date")),
    "week": (translatable("Campfire"), translatable("Keep a streak for 7 days")),
    "month": (translatable("Moon to moon"), translatable("Keep a streak for 30 days")),
    "rush": (translatable("Lightning"), translatable("Win a gold medal in Rush")),
    "survivor": (
        translatable("Stout heart"),
        translatable("Clear ten boards in one run of Survival"),
    ),
    "sprint": (translatable("Finishing line"), translatable("Finish a Sprint")),
    "expedition": (translatable("Lantern bearer"), translatable("Win an Expedition")),
    "charms": (translatable("Treasure chest"), translatable("Find 20 charms")),
}


def award_name(award_id: str) -> str:
    return say(_WORDS[award_id][0])


def award_task(award_id: str) -> str:
    return say(_WORDS[award_id][1])


def awards_news(award_ids: Sequence[str]) -> tuple[str, str]:
    """Return a heading and a line under it that tell of awards just earned, one or many."""
    heading = say_count("{count} new award", "{count} new awards", len(award_ids))
    if len(award_ids) > 1:
        return heading, say("See the Album")
    return award_name(award_ids[0]), heading
