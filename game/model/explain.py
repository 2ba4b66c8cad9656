"""A step as pages to walk through: a sentence each, and what to show on the board."""

from typing import NamedTuple

from engine.reasoning.hints import Hint, Reveal, WrongMark
from engine.reasoning.steps import Case, Link, Marking, Step
from engine.rules.puzzle import Cell, Line, Mark, Puzzle
from game.model.phrases import cell_name, listed
from game.model.wording import (
    LINE_SENTENCES,
    Move,
    added,
    needed,
    orders,
    reveal_sentence,
    the,
    ways_in_full,
    why_broken,
    wrong_mark_sentence,
)


class Ghost(NamedTuple):
    mark: Mark  # OPEN only points at the cell
    number: int = 0  # its place in a chain, where the supposition is 1


class Page(NamedTuple):
    text: str
    lines: tuple[Line, ...]
    ghosts: dict[Cell, Ghost]
    broken: tuple[Line, ...] = ()
    wrong: tuple[Cell, ...] = ()


def ghosts_of(marking: Marking, number: int = 0) -> dict[Cell, Ghost]:
    shaded = dict.fromkeys(marking.shade, Ghost(Mark.SHADED, number))
    return shaded | dict.fromkeys(marking.cross, Ghost(Mark.CROSSED, number))


def title_of(hint: Hint) -> str:
    if isinstance(hint, Step):
        return hint.technique.title
    return "Wrong mark" if isinstance(hint, WrongMark) else "Reveal"


def pages_of(puzzle: Puzzle, hint: Hint) -> list[Page]:
    """The hint's own page first. A trial goes on, case by case and link by link."""
    if isinstance(hint, WrongMark):
        return [Page(wrong_mark_sentence(puzzle, hint), (), {}, wrong=(hint.cell,))]
    if isinstance(hint, Reveal):
        return [Page(reveal_sentence(puzzle, hint), (), {hint.cells[0]: Ghost(Mark.OPEN)})]
    lines = (hint.line,) if hint.line else ()
    pages = [Page(sentence(puzzle, hint), lines, ghosts_of(hint))]
    if hint.cases:
        for case in hint.cases:
            if case.chain or case.breaks:
                pages += _case_pages(puzzle, hint, case, is_first=len(pages) == 1)
        pages.append(Page(_conclusion(puzzle, hint), lines, ghosts_of(hint)))
    return pages


def nudge(puzzle: Puzzle, step: Step) -> Page:
    """Only where to look."""
    if step.line:
        return Page(f"Look at {step.line.name}.", (step.line,), {})
    cell = step.cases[0].cells[0]
    return Page(f"Look at the cell at {cell_name(puzzle, cell)}.", (), {cell: Ghost(Mark.OPEN)})


def sentence(puzzle: Puzzle, step: Step) -> str:
    if step.cases:
        return f"{_outcome(puzzle, step)} {_orders(puzzle, step)}."
    assert step.line and step.state
    return LINE_SENTENCES[step.technique](Move.of(step.line, step.state, step))


def _way(step: Step, case: Case) -> str:
    assert step.line
    return added(tuple(map(step.line.weight, case.shade)))


def _outcome(puzzle: Puzzle, step: Step) -> str:
    """A trial in brief, up to the word before its orders."""
    failed = [(case, case.breaks.line.name) for case in step.cases if case.breaks]
    left = [case for case in step.cases if not case.breaks]
    if not (step.line and step.state):
        cell = cell_name(puzzle, step.cases[0].cells[0])
        if not failed:
            return f"Follow the cell at {cell} shaded, then crossed. Either way, you must"
        verb = "Shading" if failed[0][0].shade else "Crossing"
        return (
            f"{verb} the cell at {cell} would leave {failed[0][1]} with no way to make its sum, so"
        )
    opening = (
        f"{step.line.name.capitalize()} has {len(step.cases)} ways to make {needed(step.state)}"
    )
    if not failed:
        return f"{opening}. Follow each, and whichever is true, you must"
    if len(failed) == 1:
        fate = f"using {_way(step, failed[0][0])} would break {failed[0][1]}"
    else:
        fate = f"{len(failed)} of them would break another line"
    if len(left) == 1:
        return f"{opening}, but {fate}. That leaves {_way(step, left[0])}, so"
    return f"{opening}, but {fate}. The other {len(left)} agree, so"


def _orders(puzzle: Puzzle, step: Step) -> str:
    if step.line and step.state and all(cell in step.line.cells for cell in step.cells):
        move = Move.of(step.line, step.state, step)
        if move.shade and len(step.cells) == len(step.state.open) and len(move.cross) > 1:
            return f"shade {the(move.shade)} and cross the others"
        return orders(step.line, step)
    if not step.line and step.cells == step.cases[0].cells:
        return "shade it" if step.shade else "cross it"
    for line in puzzle.lines_through(step.cells[0]):
        if len(step.cells) > 1 and all(cell in line.cells for cell in step.cells):
            return f"{orders(line, step)} in {line.name}"
    pairs = (("shade", step.shade), ("cross", step.cross))
    each = [f"{verb} the cell at {cell_name(puzzle, c)}" for verb, cells in pairs for c in cells]
    return listed(each) if len(each) <= 2 else f"mark the {len(each)} cells shown"


def _case_pages(puzzle: Puzzle, step: Step, case: Case, is_first: bool) -> list[Page]:
    suppose = "Suppose" if is_first else "Now suppose instead"
    if step.line and step.state:
        ways = ways_in_full(step.state) if is_first else ""
        choice = f"{step.line.name.capitalize()} can only be {ways}. " if ways else ""
        text = f"{choice}{suppose} that {step.line.name} uses {_way(step, case)}."
    else:
        verb = "shaded" if case.shade else "crossed"
        text = f"{suppose} that the cell at {cell_name(puzzle, case.cells[0])} is {verb}."
    ghosts = ghosts_of(case, 1)
    pages = [Page(text, (step.line,) if step.line else (), ghosts)]
    for number, link in enumerate(case.chain, 2):
        ghosts = ghosts | ghosts_of(link, number)
        pages.append(Page(_link_sentence(link), (link.line,), ghosts))
    if case.breaks:
        why = why_broken(case.breaks.line, case.breaks.state)
        text = f"Now {why[0].lower()}{why[1:]} The line breaks, so this case is impossible."
        pages.append(Page(text, (), ghosts, broken=(case.breaks.line,)))
    return pages


def _link_sentence(link: Link) -> str:
    move = Move.of(link.line, link.state, link)
    claims = [
        f"{the(weights)} {'is' if len(weights) == 1 else 'are'} {verb}"
        for verb, weights in (("shaded", move.shade), ("crossed", move.cross))
        if weights
    ]
    so = " and ".join(claims)
    if link.state.need == 0:
        return f"Then {link.line.name} has reached its sum of {link.state.total}, so {so}."
    needs = f"Then {link.line.name} needs {needed(link.state)}"
    count = link.state.count_ways()
    if count == 1 and link.state.need in link.state.open:
        return f"{needs}, which only the {link.state.need} can make. So {so}."
    if ways := ways_in_full(link.state):
        return f"{needs}, and can make it only as {ways}. So {so}."
    among = {1: "its only way", 2: "both of its ways"}.get(count, f"all {count} of its ways")
    return f"{needs}, and in {among} {so}."


def _conclusion(puzzle: Puzzle, step: Step) -> str:
    left = [case for case in step.cases if not case.breaks]
    if len(left) == 1 and step.line:
        return (
            f"{step.line.name.capitalize()} must use {_way(step, left[0])}, its only way left, "
            f"so {_orders(puzzle, step)}."
        )
    if len(left) == 1:
        cell, verb = cell_name(puzzle, left[0].cells[0]), "crossed" if left[0].shade else "shaded"
        return f"The cell at {cell} cannot be {verb}, so {_orders(puzzle, step)}."
    if step.line:
        ways = listed([_way(step, case) for case in left], "or")
        opening = (
            "That leaves" if len(left) < len(step.cases) else f"{step.line.name.capitalize()} uses"
        )
        return f"{opening} {ways}. Whichever is true, you must {_orders(puzzle, step)}."
    return f"The two cases agree. Either way, you must {_orders(puzzle, step)}."
