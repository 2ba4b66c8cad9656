"""The cards beside the board when no hint or Check is shown."""

from engine.formats.notation import code_of
from engine.rules.lines import sums_are_met
from game.model.attempt import Attempt
from game.model.pen import Pen
from game.model.phrases import clock_time, counted, rating_basis, size_name
from game.model.stats import Stats
from game.ui.buttons import Button
from game.ui.cards import Card
from game.ui.keys import Action


def prompt_card(pen: Pen, is_brief: bool) -> Card | None:
    if pen.in_pencil or pen.position.has_pencil:
        text = "Pencil in a what-if." if pen.in_pencil else "You are making real marks again."
        if pen.position.has_pencil and sums_are_met(pen.attempt.puzzle, pen.position.shown):
            text = "Every sum is met. Keep them to finish."
        elif pen.in_pencil and not is_brief:
            text += " The sums react, and nothing counts until you keep them."
        keep = Button("Keep", Action.KEEP, pen.keep_pencil if pen.position.has_pencil else None)
        return Card(
            "Trial marks",
            "cursor",
            text,
            [keep, Button("Discard", Action.DISCARD, pen.discard_pencil)],
        )
    if pen.can_finish:
        finish = Button("Cross the rest", Action.FINISH, pen.finish, "strong")
        return Card("Every sum is met", "teal", "Cross the open cells to finish.", [finish])
    return None


def about_card(attempt: Attempt) -> Card:
    rule = "In each line, the grey weights of the shaded cells must add up to its sum."
    dash = " A dash is a missing sum." if attempt.puzzle.missing else ""
    if not attempt.solution:
        return Card(attempt.label, "hint", f"{rule}\nAny shading that meets the sums wins.")
    return Card(
        attempt.label,
        "cursor",
        (
            f"{rule}{dash} Use no hint to earn a "
            f"star.\n{rating_basis(attempt.puzzle, attempt.difficulty)}"
        ),
    )


def win_card(won: Attempt, stats: Stats, offered: list[Button]) -> Card:
    text, time = _how_it_compares(won, stats), clock_time(won.seconds)
    return Card("Solved", "teal", text, offered, figure=time, star=not won.hinted)


def _how_it_compares(won: Attempt, stats: Stats) -> str:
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
