"""This module words a board's name, how its win went, and the results that players share."""

from collections.abc import Mapping
from datetime import date

from engine.formats.notation import code_of
from engine.reasoning.techniques import Tier
from game.play.attempt import Attempt
from game.play.par import UNTIMED, as_shown
from game.play.slots import Slot
from game.progress.items.boards import Outline
from game.progress.items.results import PuzzleKind, Result
from game.progress.stats import Record, Win, has_time_to_beat
from game.text.formats import clock_time, day_name, dotted, result_time, with_decimals
from game.text.messages import say, say_count
from game.text.modes.titles import titles_of
from game.text.puzzles.names import puzzle_kind_name, puzzle_name, size_name, tier_name

GAME = "Kakurasu"


def board_name(board: Attempt | Outline) -> str:
    """Return a board's size with its rating, or with the reason that it has none."""
    if board.solution:
        return puzzle_name(board.puzzle, board.difficulty)
    size = size_name(board.puzzle.height, board.puzzle.width)
    if board.has_several:
        return say("{size}, several solutions", size=size)
    return say("{size}, not proved", size=size)


def board_details(board: Attempt | Outline) -> str:
    thinned = say("missing sums") if board.puzzle.missing and board.solution else ""
    return dotted(titles_of(board.slot).period, board_name(board), thinned)


def streak_name(days: int) -> str:
    return say_count("{count}-day streak", "{count}-day streak", days)


def hints_used(count: int) -> str:
    return say_count("{count} hint", "{count} hints", count) if count else say("No hints")


def win_time(result: Result) -> str:
    """Write a win's time. One that made par by an earlier release's whole seconds keeps to them."""
    if result.par and result.seconds > result.par and result.is_unaided_within_par:
        return clock_time(result.seconds)
    return result_time(result.seconds)


def best_so_far(kind: PuzzleKind, seconds: float) -> str:
    return say(
        "Your best {kind} is {time}.", kind=puzzle_kind_name(kind), time=result_time(seconds)
    )


def replay_stakes(has_star: bool) -> str:
    if has_star:
        return say("A replay sets no record. You already have the star.")
    return say("A replay sets no record, but it can earn the star.")


def how_it_compares(win: Win) -> str:
    """Set a win against the player's best time, or say why it does not count for one."""
    result, best = win.result, win.previous_best
    if win.is_replay and win.has_star and not win.had_star:
        return say("This replay has earned the star.")
    if win.is_replay:
        return replay_stakes(win.had_star)
    if not has_time_to_beat(Slot.from_key(result.slot)):
        return say("A win with no hint earns the star.") if result.hints else ""
    if result.hints:
        return say("A win with no hint earns the star, and counts for best times.")
    if result.tier is Tier.UNRATED:
        return ""
    kind = puzzle_kind_name(result.kind)
    if best is None:
        return say("Your first {kind} without a hint: the time to beat.", kind=kind)
    if not win.is_best:
        return best_so_far(result.kind, best)
    if (sooner := round(as_shown(best) - as_shown(result.seconds), 2)) < 1:
        return say("Your best {kind}, by a whisker!", kind=kind)
    if sooner % 1:
        margin = with_decimals(sooner, 2)
        return say("Your best {kind}, by {seconds} seconds!", kind=kind, seconds=margin)
    return say_count(
        "Your best {kind}, by {count} second!",
        "Your best {kind}, by {count} seconds!",
        round(sooner),
        kind=kind,
    )


def shared_win(attempt: Attempt, win: Win) -> str:
    time, hints = win_time(win.result), len(win.result.hints)
    if win.is_replay and hints:
        outcome = say_count(
            "Replayed in {time} with {count} hint",
            "Replayed in {time} with {count} hints",
            hints,
            time=time,
        )
    elif win.is_replay:
        outcome = say("Replayed in {time} with no hints", time=time)
    elif hints:
        outcome = say_count(
            "Solved in {time} with {count} hint",
            "Solved in {time} with {count} hints",
            hints,
            time=time,
        )
    else:
        outcome = say("Solved in {time} with no hints ★", time=time)
    heading = dotted(GAME, titles_of(attempt.slot).puzzle, board_details(attempt))
    par = say("within par") if win.has_par_medal and attempt.slot not in UNTIMED else ""
    return "\n".join([heading, dotted(outcome, par), code_of(attempt.puzzle)])


def shared_day(day: date, records: Mapping[Tier, Record], streak: int) -> str:
    """Return a day's first wins as text to share, which gives no board away."""
    lines = [dotted(GAME, day_name(day))]
    for tier, record in records.items():
        name, time = tier_name(tier), result_time(record.seconds)
        if record.has_par_medal:
            lines.append(say("{tier} {time} ★ within par", tier=name, time=time))
        elif record.is_unaided:
            lines.append(say("{tier} {time} ★", tier=name, time=time))
        else:
            lines.append(say("{tier} {time} with hints", tier=name, time=time))
    return "\n".join([*lines, streak_name(streak)] if streak > 1 else lines)
