"""The arcade's names, its text to share, and what is wrong with a challenge code."""

from math import ceil, floor

from game.modes.arcade.challenges import BadChallenge, Challenge, Fault, Pace
from game.modes.arcade.ghost import Ghost
from game.modes.arcade.medals import Medal, medal_for, score_for, seconds_for
from game.modes.arcade.rivals import Outcome, Rivalry, outcome
from game.modes.arcade.rules import Rules, rules_of
from game.progress.items.runs import ArcadeMode, RunRecord, RunState
from game.text.formats import clock_time, dotted, number, short_date, with_decimals
from game.text.messages import conventions, say, say_count, translatable, translatable_as
from game.text.modes.expedition import depth_name
from game.text.modes.titles import mode_name
from game.text.puzzles.names import size_name

_MODE_RULES = {
    ArcadeMode.RUSH: translatable(
        "Three minutes, and every board buys more. Only shading is needed."
    ),
    ArcadeMode.DAILY: translatable(
        "The same boards for everyone today. Your first run counts, even if you end it early."
    ),
    ArcadeMode.SURVIVAL: translatable("No clock and three lives, all the way up to Expert."),
    ArcadeMode.SPRINT: translatable("Five boards of one size, as fast as you can."),
    ArcadeMode.EXPEDITION: translatable("Twelve boards by lantern light, with charms to buy."),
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


def mode_rules(mode: ArcadeMode) -> str:
    return say(_MODE_RULES[mode])


def variant_name(rules: Rules) -> str:
    if rules.depth:
        return depth_name(rules.variant)
    return size_name(rules.variant, rules.variant) if rules.variant else ""


def mistake_cost(rules: Rules) -> str:
    if not (timer := rules.clock or rules.stopwatch):
        return say("A wrong shade costs a life and half the board's points.")
    seconds = round(timer.mistake_seconds)
    if rules.depth:  # Its charms and guardians speak of slips, so the word is explained here.
        return say_count(
            "A wrong shade is a slip, and spills {count} second of oil.",
            "A wrong shade is a slip, and spills {count} seconds of oil.",
            seconds,
        )
    if not rules.has_combo:
        return say_count(
            "A wrong shade costs {count} second.", "A wrong shade costs {count} seconds.", seconds
        )
    return say_count(
        "A wrong shade costs {count} second and half the board's points.",
        "A wrong shade costs {count} seconds and half the board's points.",
        seconds,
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


def split_time(seconds: float) -> str:
    whole, hundredths = divmod(round(seconds * 100), 100)
    return f"{clock_time(whole)}{conventions().decimal_sign}{hundredths:02}"


def split_gap(behind: float) -> str:
    if behind < 0:
        return say("−{seconds} s", seconds=with_decimals(abs(behind), 2))
    return say("+{seconds} s", seconds=with_decimals(abs(behind), 2))


def board_of(board: int, count: int) -> str:
    return say("Board {number} of {count}", number=number(board), count=number(count))


def pace_figure(pace: Pace, rules: Rules) -> str:
    """Write what a run is judged by: its score or, against a stopwatch, its finishing time."""
    if not rules.stopwatch:
        return number(pace[-1][1] if pace else 0)
    return split_time(pace[-1][0]) if len(pace) == rules.stopwatch.boards else "–"


def result_figure(run: RunRecord) -> str:
    rules = rules_of(run)
    return pace_figure(run.pace, rules) if rules.stopwatch else number(run.score)


def result_so_far(run: RunRecord) -> str:
    return split_time(run.seconds) if rules_of(run).stopwatch else points(run.score)


def percentage(hundredths: int) -> str:
    return say("{number}%", number=number(hundredths))


def cells_left(count: int) -> str:
    return say_count(
        "The {count} dashed cell finishes it.", "The {count} dashed cells finish it.", count
    )


def medal_figure(medal: Medal, rules: Rules) -> str:
    if rules.stopwatch:
        return split_time(floor(seconds_for(medal, rules) * 100) / 100)
    return number(score_for(medal, rules.mode))


def medal_goal(medal: Medal, rules: Rules) -> str:
    return say("{medal} at {score}", medal=medal_name(medal), score=medal_figure(medal, rules))


def short_of(medal: Medal, run: RunRecord) -> str:
    if (rules := rules_of(run)).stopwatch:
        return medal_goal(medal, rules)
    return say_count(
        "{count} point short of {medal}",
        "{count} points short of {medal}",
        score_for(medal, run.mode) - run.score,
        medal=medal_name(medal),
    )


def ghost_goal(ghost: Ghost, figure: str = "") -> str:
    score = figure or number(ghost.score)
    if ghost.name:
        return dotted(ghost.name, score)
    return (
        say("Friend {score}", score=score) if ghost.is_friend else say("Best {score}", score=score)
    )


def dare(ghost: Ghost, rules: Rules) -> str:
    made = pace_figure(ghost.pace, rules) if rules.stopwatch else points(ghost.score)
    if ghost.name:
        return say("{name} made {points}. Beat that!", name=ghost.name, points=made)
    return say("Your friend made {points}. Beat that!", points=made)


def ghost_beaten(ghost: Ghost) -> str:
    return say("Friend beaten!") if ghost.is_friend else say("Best beaten!")


def lead(by: int) -> str:
    if by > 0:
        return say("{points} ahead", points=number(by))
    return say("{points} behind", points=number(-by)) if by else say("Neck and neck")


def race_result(mine: RunRecord, theirs: Challenge) -> str:
    if not (theirs.name or rules_of(mine).stopwatch):
        return _result_by_points(mine.score - theirs.score)
    match outcome(mine, theirs):
        case Outcome.WON:
            return say("You win!")
        case Outcome.LOST:
            return say("{name} wins.", name=theirs.name or say("Your friend"))
    return say("A dead heat with your friend.")


def rivalry_score(rivalry: Rivalry) -> str:
    won, lost, drawn = map(number, (rivalry.won, rivalry.lost, rivalry.drawn))
    draws = say("Ties {count}", count=drawn) if rivalry.drawn else ""
    return dotted(say("Won {count}", count=won), say("Lost {count}", count=lost), draws)


def _result_by_points(by: int) -> str:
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
    practice = say("Practice") if run.is_practice else ""
    return dotted(mode_name(run.mode), variant_name(rules_of(run)), day, practice)


def where_it_stands(state: RunState) -> str:
    """Say which board a run would resume at, and what it has left."""
    rules = rules_of(state.record)
    seconds = ceil(state.seconds_left) if rules.clock else state.record.seconds
    left = lives(state.lives) if rules.lives else clock_time(seconds)
    return dotted(say("Resume board {number}", number=number(state.record.boards + 1)), left)


def why_no_race(error: BadChallenge) -> str:
    return say(_FAULTS[error.fault])


def share_text(run: RunRecord, name: str = "") -> str:
    medal = medal_for(run.score, run.mode)
    title = say("Kakurasu {run}", run=run_title(run))
    result = dotted(
        name, result_so_far(run), boards(run.boards), _MEDALS[medal][1] if medal else ""
    )
    invitation = say("Race me: kakurasu play {code}", code=Challenge.of(run, name).code)
    return "\n".join([title, result, invitation])
