"""Split a step into the beats in which it is explained."""

from enum import Enum, auto
from typing import NamedTuple

from engine.reasoning.steps import Case, Link, Marking, Step
from engine.rules.puzzle import Marks


class Part(Enum):
    SUMMARY = auto()  # the whole step in brief
    SUPPOSITION = auto()
    LINK = auto()
    BREAK = auto()
    CONCLUSION = auto()


class Beat(NamedTuple):
    """A beat is one stage in the telling of a step, which becomes one slide."""

    part: Part
    marks: Marks  # what it reasons from: within a case, with the supposition and the earlier links
    case: Case | None = None
    link: Link | None = None
    chain: tuple[Marking, ...] = ()  # the supposition, and the links up to and including this one


def walkthrough(step: Step, marks: Marks) -> list[Beat]:
    """List the summary and, for a trial, each case link by link and then the conclusion."""
    beats = [Beat(Part.SUMMARY, marks)]
    if not step.cases:
        return beats
    for case in step.cases:
        if case.chain or case.breaks:
            beats += _case(case, marks)
    return [*beats, Beat(Part.CONCLUSION, marks)]


def _case(case: Case, marks: Marks) -> list[Beat]:
    chain: tuple[Marking, ...] = (case,)
    beats = [Beat(Part.SUPPOSITION, marks, case, chain=chain)]
    marks = case.applied_to(marks)
    for link in case.chain:
        chain = (*chain, link)
        beats.append(Beat(Part.LINK, marks, case, link, chain))
        marks = link.applied_to(marks)
    if case.breaks:
        beats.append(Beat(Part.BREAK, marks, case, case.breaks, chain))
    return beats
