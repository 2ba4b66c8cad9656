"""How a win compares with the player's earlier ones."""

from engine.notation import code_of
from game.model.attempt import Attempt
from game.model.phrases import clock_time, counted, size_name
from game.model.stats import Stats


def win_sentence(won: Attempt, stats: Stats) -> str:
    """`stats` already holds this win."""
    help_used = f"With {counted(len(won.hinted), 'hint')}." if won.hinted else "No hints: a star."
    if not won.solution:
        return help_used
    what, times = "time on this puzzle", [win.seconds for win in stats.wins_of(code_of(won.puzzle))]
    if len(times) < 2:
        what, times = won.kind, stats.first_times(size_name(won.puzzle), won.difficulty.id)
    if len(times) < 2:
        return f"{help_used} Your first {what}, so your best time."
    if round(won.seconds, 2) <= min(times):
        return f"{help_used} Your best {what} yet!"
    return f"{help_used} Your best {what} is {clock_time(min(times))}."
