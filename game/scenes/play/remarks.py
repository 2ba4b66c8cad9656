"""This module makes the card that comments on a position when no advice was asked for."""

from functools import partial

from engine.reasoning.where_to_try import is_stalled, lines_to_try
from engine.rules.lines import broken_lines, is_met, sums_are_met
from engine.rules.puzzle import Line, Mark
from engine.rules.rulers import Twist
from game.modes.introductions import introduced_key, twist_due
from game.modes.lessons.drills import MINUS_WEIGHTS
from game.play.attempt import Attempt
from game.play.commands import Finish, StrikeWay
from game.play.par import UNTIMED
from game.play.position import Way
from game.progress.items.results import PuzzleKind
from game.progress.progress import Progress
from game.progress.settings import Settings
from game.progress.stats import has_time_to_beat
from game.scenes.board.control import BoardControl
from game.scenes.board.tools import discard_button, keep_button, lesson_button
from game.scenes.common.scene import Scene
from game.scenes.play.whereabouts import is_untouched_gift
from game.text.formats import clock_time, sentences
from game.text.messages import say
from game.text.modes.attempts import best_so_far, replay_stakes
from game.text.puzzles.broken import broken_arithmetic, broken_headline
from game.text.puzzles.twists import twist_idea, twist_name
from game.ui.input.actions import Action
from game.ui.paint.theme import Face, Ink
from game.ui.tree.node import Callback, Node
from game.ui.widgets.buttons import Button, action_button
from game.ui.widgets.panels import card


def remark(
    scene: Scene, control: BoardControl, counts_ways: bool, toggle_counts: Callback
) -> Node | None:
    """Return the most pressing card. What the marks call for comes before anything that is new."""
    attempt, progress = control.mode.attempt, scene.context.progress
    settings = progress.settings
    fault = _fault(control, settings)
    if control.hand.in_trial or attempt.position.has_trial:
        return _trial(control, fault)
    if attempt.can_finish:
        finish = control.command(Finish())
        button = action_button(say("Cross the rest"), Action.FINISH, finish, face=Face.MET)
        text = say("Cross the open cells to finish.")
        return card(say("Every sum is met"), Ink.MET, text, [button], id="all_met")
    if fault:
        title, why = fault
        text = sentences(why, say("Undo, or clear one of its marks."))
        return card(title, Ink.BROKEN, text, id="fault")
    if can_count_ways(attempt, settings):
        return _stalled(attempt, counts_ways, toggle_counts)
    if twist := twist_due(attempt.puzzle, progress):
        return _first_sight(scene, twist)
    return None if attempt.has_moves else _before_first_move(attempt, progress)


def can_count_ways(attempt: Attempt, settings: Settings) -> bool:
    return settings.trial_marks and is_stalled(attempt.puzzle, attempt.marks)


def _fault(control: BoardControl, settings: Settings) -> tuple[str, str] | None:
    """Return a headline and a reason for a broken line, preferring the pointed or cursor's."""
    if not (settings.live_red and settings.explain_red):
        return None
    puzzle, marks = control.mode.attempt.puzzle, control.mode.attempt.position.shown
    broken = broken_lines(puzzle, marks)
    pointed = [control.pointed] if isinstance(control.pointed, Line) else []
    nearest = (*pointed, *puzzle.lines_through(control.hand.cursor), *broken)
    if not (line := next((line for line in nearest if line in broken), None)):
        return None
    why = say("{phrase}.", phrase=broken_arithmetic(line, broken[line], marks))
    return broken_headline(line, broken[line]), why


def _trial(control: BoardControl, fault: tuple[str, str] | None) -> Node:
    position, puzzle = control.mode.attempt.position, control.mode.attempt.puzzle
    title, ink = say("Trial marks"), Ink.ARCADE
    if not position.has_trial:
        text = say("Mark what you suppose, then what follows. Nothing counts until you keep it.")
    elif fault:
        (title, text), ink = fault, Ink.BROKEN
    elif sums_are_met(puzzle, position.shown):
        text = say("Every sum is met. Keep them to finish.")
    elif control.hand.in_trial:
        text = say("The marks with a flag are your supposition.")
    else:
        text = say("You are making real marks again.")
    strike = _strike_button(control) if fault else None
    buttons = [keep_button(control), discard_button(control), strike]
    return card(title, ink, text, buttons, id="trial_card")


def _strike_button(control: BoardControl) -> Button | None:
    """Offer to strike out a way, if the failed trial supposed exactly that way of a line."""
    position, puzzle = control.mode.attempt.position, control.mode.attempt.puzzle
    met = (line for line in puzzle.lines if is_met(puzzle, line, position.shown))
    ways = (Way(line, tuple(line.weights(position.shown, Mark.SHADED))) for line in met)
    tried = (way for way in ways if position.supposes(way) and way not in position.struck)
    if not (way := next(tried, None)):
        return None
    strike = control.command(StrikeWay(way))
    return Button(say("Strike out"), face=Face.ARCADE, on_press=strike, id="strike")


def _stalled(attempt: Attempt, counts_ways: bool, toggle: Callback) -> Node:
    text = say("No line decides a cell by itself now.")
    if counts_ways and lines_to_try(attempt.puzzle, attempt.marks):
        text = say("Each sum shows its ways. Try a line with few, that crosses others with few.")
    elif counts_ways:
        text = say("Each sum shows its ways. No line has few, so try one heavy cell instead.")
    button = action_button(
        say("Hide the counts") if counts_ways else say("Count the ways"),
        Action.COUNT_WAYS,
        toggle,
        is_selected=counts_ways,
    )
    return card(say("Time for a trial"), Ink.CURSOR, text, [button], id="stalled")


def _first_sight(scene: Scene, twist: Twist) -> Node:
    """Explain a twist to a player who has not yet met it. Minus weights offer their lesson."""
    lesson = lesson_button(scene, MINUS_WEIGHTS)
    lesson.shows_text = True
    close = partial(scene.context.saves.remember, introduced_key(twist), True)
    buttons = [
        lesson if twist is Twist.MINUS else None,
        action_button(say("Got it"), Action.SKIP, close),
    ]
    title = say("New weights: {twist}", twist=twist_name(twist))
    return card(title, Ink.GOLD, twist_idea(twist), buttons, id="first_sight")


def _before_first_move(attempt: Attempt, progress: Progress) -> Node | None:
    """Return a card with the time to aim for, and anything unusual about the puzzle."""
    puzzle, stats = attempt.puzzle, progress.stats
    if is_untouched_gift(attempt):
        promise = say("Solve it to see its colours, its title and its message.")
        return card(say("A gift for you"), Ink.ARCADE, promise, id="greeting")
    if not attempt.solution:
        text = say("Any shading that meets the sums wins.")
        return card(say("No single solution is known"), Ink.CURSOR, text, id="about")
    if record := stats.record(attempt.slot):
        return card(say("Solved before"), Ink.CURSOR, replay_stakes(record.has_star), id="about")
    dash = say("A dash is a sum that is not given.") if puzzle.missing else ""
    if attempt.slot in UNTIMED and not attempt.hints:
        text = sentences(dash, say("Take your time. Any win with no hint earns the medal."))
        return card(say("Untimed"), Ink.GOLD, text, id="about")
    if not attempt.par or attempt.hints or progress.settings.hide_clock:
        return card(say("Missing sums"), Ink.CURSOR, dash, id="about") if dash else None
    kind = PuzzleKind.of(attempt)
    alike = stats.kinds if has_time_to_beat(attempt.slot) else ()
    best = next((each.best_seconds for each in alike if each.kind == kind), None)
    aim = "" if stats.par_medals else say("Finish within it, with no hint, to earn a medal.")
    text = sentences(dash, best_so_far(kind, best) if best else aim)
    return card(say("Par {time}", time=clock_time(attempt.par)), Ink.GOLD, text, id="about")
