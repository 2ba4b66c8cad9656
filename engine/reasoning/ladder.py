"""Find the easiest step. Hints and ratings both come from here, so they cannot disagree."""

from collections.abc import Iterator, Sequence

from engine.core import trials
from engine.core.network import ShouldStop, never
from engine.core.table import BROKEN
from engine.reasoning.steps import Case, Link, Marking, Step
from engine.reasoning.techniques import LONGEST_TRIAL, Technique, Tier, easiest_on_line
from engine.rules.lines import LineState, line_states
from engine.rules.puzzle import Line, Mark, Marks, Puzzle
from engine.rules.sums import cells_of, facts_of, network_of


def line_step(line: Line, state: LineState) -> Step | None:
    if (found := easiest_on_line(state)) is None:
        return None
    shade = tuple(sorted(map(line.cell, found.shade)))
    cross = tuple(sorted(map(line.cell, found.cross)))
    return Step(shade, cross, found.technique, line, state)


def line_steps(puzzle: Puzzle, marks: Marks) -> list[Step]:
    """List each line's easiest step, with the easiest of all first."""
    steps = (line_step(line, state) for line, state in line_states(puzzle, marks).items())
    return sorted(filter(None, steps), key=lambda step: step.technique.rank)


def easiest_line_step(states: dict[Line, LineState], touched: Sequence[Line] = ()) -> Step | None:
    """Find the easiest one-line step. A tie goes to a `touched` line, and then to reading order."""
    lines = [*(line for line in touched if line in states), *states]
    found = [(f.technique.rank, line) for line in lines if (f := easiest_on_line(states[line]))]
    if not found:
        return None
    _, line = min(found, key=lambda pair: pair[0])
    return line_step(line, states[line])


def trial_step(
    puzzle: Puzzle,
    marks: Marks,
    longest: int,
    touched: Sequence[Line] = (),
    should_stop: ShouldStop = never,
) -> Step | None:
    """Find the shortest trial, on a board where the one-line techniques have stalled."""
    near = sum(3 << 2 * cell for cell in touched[0].cells) if touched else 0
    trial = trials.find_trial(network_of(puzzle), facts_of(marks), longest, near, should_stop)
    return _step_of(puzzle, marks, trial) if trial else None


def line_trials(puzzle: Puzzle, marks: Marks) -> list[Step]:
    """List a Hard trial for each line that has one, on a stalled board."""
    found = trials.constraint_trials(network_of(puzzle), facts_of(marks))
    return [_step_of(puzzle, marks, trial) for trial in found]


def _step_of(puzzle: Puzzle, marks: Marks, trial: trials.Trial) -> Step:
    shade, cross = cells_of(trial.conclusion)
    cases = [_case(puzzle, marks, case) for case in trial.cases]
    # Read as elimination: the cases that fail come first.
    ordered = tuple(sorted(cases, key=lambda case: case.breaks is None))
    if trial.constraint is None:
        return Step(shade, cross, Technique.TRY_CELL, cases=ordered)
    line, total = puzzle.printed[trial.constraint]
    return Step(shade, cross, Technique.TRY_LINE, line, LineState.of(line, total, marks), ordered)


def _case(puzzle: Puzzle, marks: Marks, case: trials.Case) -> Case:
    supposed = Marking(*cells_of(case.supposed))
    marks = supposed.applied_to(marks)
    chain, breaks, printed = [], None, puzzle.printed
    for constraint, facts in case.chain:
        line, total = printed[constraint]
        link = Link(*cells_of(max(facts, 0)), line, LineState.of(line, total, marks))
        if facts == BROKEN:
            breaks = link
        else:
            chain.append(link)
            marks = link.applied_to(marks)
    return Case(supposed.shade, supposed.cross, tuple(chain), breaks)


def climb(
    puzzle: Puzzle, ceiling: Tier = Tier.EXPERT, should_stop: ShouldStop = never
) -> Iterator[tuple[Step, Marks]]:
    """From a blank board, yield each easiest step up to `ceiling` and the marks after it."""
    marks = puzzle.blank
    states = line_states(puzzle, marks)
    while Mark.OPEN in marks:
        step = easiest_line_step(states)
        if step is None and ceiling in LONGEST_TRIAL:
            step = trial_step(puzzle, marks, LONGEST_TRIAL[ceiling], should_stop=should_stop)
        if step is None or step.tier > ceiling:
            return
        marks = step.applied_to(marks)
        for line in {line for cell in step.cells for line in puzzle.lines_through(cell)}:
            if line in states:
                states[line] = LineState.of(line, states[line].total, marks)
        yield step, marks
