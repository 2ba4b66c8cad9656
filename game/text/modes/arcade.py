"""The arcade's names, its text to share, and what is wrong with a challenge code."""

from math import ceil

from game.modes.arcade.challenges import BadChallenge, Challenge, Fault
from game.modes.arcade.ghost import Ghost
from game.modes.arcade.medals import Medal, medal_for, score_for
from game.modes.arcade.rules import RULES
from game.progress.items.runs import ArcadeMode, RunRecord, RunState
from game.text.formats import clock_time, dotted, number, short_date
from game.text.messages import say, say_count, translatable, translatable_as

# Each mode's name, and its rules in a line.
_MODES = {
    ArcadeMode.RUSH: (
        translatable("Rush"),
        translatable("Three minutes, and every board buys more. Only shading is needed."),
    ),
    ArcadeMode.DAILY: (
        translatable("Daily Rush"),
        translatable(
            "The same boards for everyone today. Your first run counts, even if you end it early."
        ),
    ),
    ArcadeMode.SURVIVAL: (
        translatable("Survival"),
        translatable("No clock and three lives, all the way up to Expert."),
    ),
    ArcadeMode.SPRINT: (
        translatable("Sprint"),
        translatable("Five boards of one size, as fast as you can."),
    ),
    ArcadeMode.EXPEDITION: (
        translatable("Expedition"),
        translatable("Twelve boards by lantern light, with charms to buy."),
    ),
}
_MEDALS = {
    Medal.BRONZE: (translatable("Bronze"), "🥉"),
    Medal.SILVER: (translatable("Silver"), "🥈"),
    Medal.GOLD: (translatable("Gold"), "🥇"),
    Medal.PLATINUM: (translatable("Platinum"), "💎"),
    Medal.CROWN: (translatable_as("medal", "Crown"), "👑"),
}
_FAULTS = {
    Fault.NO_CODE: translatable(
        "There is no challenge code to paste. Copy your friend's message first."
    ),
    Fault.DAMAGED: translatable(
        "This challenge code is damaged: part of it is missing or changed. Copy all of it again."
    ),
    Fault.NEWER: translatable(
        "This challenge code is from a newer Kakurasu. Update the game to race it."
    ),
}


def mode_name(mode: ArcadeMode) -> str:
    return say(_MODES[mode][0])


def mode_rules(mode: ArcadeMode) -> str:
    return say(_MODES[mode][1])


def mistake_cost(mode: ArcadeMode) -> str:
    if not (clock := RULES[mode].clock):
        return say("A wrong shade costs a life and half the board's points.")
    return say_count(
        "A wrong shade costs {count} second and half the board's points.",
        "A wrong shade costs {count} seconds and half the board's points.",
        round(clock.mistake_seconds),
    )


def medal_name(medal: Medal) -> str:
    return say(_MEDALS[medal][0])


def points(score: int) -> str:
    return say_count("{count} point", "{count} points", score)


def boards(count: int) -> str:
    return say_count("{count} board", "{count} boards", count)


def combo_name(combo: int) -> str:
    return say("×{combo}", combo=number(combo))


def lives(count: int) -> str:
    return say_count("{count} life", "{count} lives", count)


def lives_lost(count: int) -> str:
    return say_count("−{count} life", "−{count} lives", count)


def time_change(seconds: float) -> str:
    if seconds < 0:
        return say("−{seconds} s", seconds=number(round(-seconds)))
    return say("+{seconds} s", seconds=number(round(seconds)))


def percentage(hundredths: int) -> str:
    return say("{number}%", number=number(hundredths))


def cells_left(count: int) -> str:
    return say_count(
        "The {count} dashed cell finishes it.", "The {count} dashed cells finish it.", count
    )


def medal_goal(medal: Medal, mode: ArcadeMode) -> str:
    return say("{medal} at {score}", medal=medal_name(medal), score=number(score_for(medal, mode)))


def short_of(medal: Medal, by: int) -> str:
    return say_count(
        "{count} point short of {medal}",
        "{count} points short of {medal}",
        by,
        medal=medal_name(medal),
    )


def ghost_goal(ghost: Ghost) -> str:
    if ghost.is_friend:
        return say("Friend {score}", score=number(ghost.score))
    return say("Best {score}", score=number(ghost.score))


def ghost_beaten(ghost: Ghost) -> str:
    return say("Friend beaten!") if ghost.is_friend else say("Best beaten!")


def lead(by: int) -> str:
    if by > 0:
        return say("{points} ahead", points=number(by))
    return say("{points} behind", points=number(-by)) if by else say("Neck and neck")


def race_result(by: int) -> str:
    if by > 0:
        return say_count(
            "You beat your friend by {count} point!", "You beat your friend by {count} points!", by
        )
    if by < 0:
        return say_count(
            "Your friend wins by {count} point.", "Your friend wins by {count} points.", -by
        )
    return say("A dead heat with your friend.")


def run_title(run: RunRecord) -> str:
    day = short_date(run.day) if run.day else ""
    return dotted(mode_name(run.mode), day, say("Practice") if run.is_practice else "")


def where_it_stands(state: RunState) -> str:
    """Say which board a run would resume at, and what it has left."""
    has_clock = RULES[state.record.mode].clock
    left = clock_time(ceil(state.seconds_left)) if has_clock else lives(state.lives)
    return dotted(say("Resume board {number}", number=number(state.record.boards + 1)), left)


def why_no_race(error: BadChallenge) -> str:
    return say(_FAULTS[error.fault])


def share_text(run: RunRecord) -> str:
    medal = medal_for(run.score, run.mode)
    title = say("Kakurasu {run}", run=run_title(run))
    result = dotted(points(run.score), boards(run.boards), _MEDALS[medal][1] if medal else "")
    invitation = say("Race me: kakurasu play {code}", code=Challenge.of(run).code)
    return "\n".join([title, result, invitation])
