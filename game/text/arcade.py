"""The arcade's names, its text to share, and what is wrong with a challenge code."""

from game.modes.arcade.challenges import BadChallenge, Challenge, Fault
from game.modes.arcade.medals import Medal, medal_for
from game.progress.runs import ArcadeMode, RunRecord
from game.text.formats import dotted, number, short_date
from game.text.messages import later, say, say_count

# Each mode's name, and its rules in a line.
_MODES = {
    ArcadeMode.RUSH: (later("Rush"), later("Three minutes. Every board buys more time.")),
    ArcadeMode.DAILY: (
        later("Daily Rush"),
        later("The same boards for everyone. Your first run counts."),
    ),
    ArcadeMode.SURVIVAL: (later("Survival"), later("No clock. Three lives. Climb to Expert.")),
}
_MEDALS = {
    Medal.BRONZE: (later("Bronze"), "🥉"),
    Medal.SILVER: (later("Silver"), "🥈"),
    Medal.GOLD: (later("Gold"), "🥇"),
    Medal.PLATINUM: (later("Platinum"), "💎"),
}
_FAULTS = {
    Fault.NO_CODE: later("There is no challenge code to paste. Copy your friend's message first."),
    Fault.DAMAGED: later(
        "This challenge code is damaged: part of it is missing or changed. Copy all of it again."
    ),
    Fault.NEWER: later("This challenge code is from a newer Kakurasu. Update the game to race it."),
}


def mode_name(mode: ArcadeMode) -> str:
    return say(_MODES[mode][0])


def mode_rules(mode: ArcadeMode) -> str:
    return say(_MODES[mode][1])


def medal_name(medal: Medal) -> str:
    return say(_MEDALS[medal][0])


def points(score: int) -> str:
    return say_count("{count} point", "{count} points", score)


def boards(count: int) -> str:
    return say_count("{count} board", "{count} boards", count)


def combo_name(combo: int) -> str:
    return say("×{combo}", combo=number(combo))


def why_no_race(error: BadChallenge) -> str:
    return say(_FAULTS[error.fault])


def share_text(run: RunRecord) -> str:
    medal = medal_for(run.score, run.mode)
    title = dotted(
        say("Kakurasu {mode}", mode=mode_name(run.mode)),
        short_date(run.day) if run.day else "",
        say("Practice") if run.is_practice else "",
    )
    result = dotted(points(run.score), boards(run.boards), _MEDALS[medal][1] if medal else "")
    invitation = say("Race me: kakurasu play {code}", code=Challenge.of(run).code)
    return "\n".join([title, result, invitation])
