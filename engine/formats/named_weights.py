"""Find lists that are named as weights, and give them to the puzzles that they stand beside."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from engine.formats.fields import Cause, ReadError, Reading
from engine.formats.scan import SEARCH_STEPS, Found, Scan
from engine.formats.weights import Side, is_counting, may_be_solved, side_named, with_named_weights
from engine.rules.puzzle import Puzzle

_SIDE = r"(?:rows?|col(?:umn)?s?|across|down|horizontal(?:ly)?|vertical(?:ly)?)"
_FILLER = (
    r"(?:of|for|the|each|are|is|run|go|going|from|to|on|along|both|ways|sides|"
    r"top|bottom|left|right|np\.array|new|int)"
)
_NUMBER = re.compile(r"-?[0-9]++(?:\.[0-9]++)?")
_GAP, _SEPARATOR = r"""[\s,"']{0,80}+""", r"""[ \t,;|"']{1,20}+"""
_LIST = (
    rf"(?P<list>[\[({{]{_GAP}(?:{_NUMBER.pattern}{_GAP}){{2,40}}+[\])}}]"
    rf"|(?:\n *+- ++{_NUMBER.pattern} *+){{2,40}}+"
    rf"|{_NUMBER.pattern}(?:{_SEPARATOR}(?:and )?{_NUMBER.pattern}){{1,40}}+)"
)
_BEFORE_LIST = r"""(?P<sign>[ "'`*\])]{0,9}+[:=,;\t|]?)[^\w\n.]{0,20}?(?:\n[ \t]{0,20}+)??"""
# A name may go on in a few words, or open a group, as in `weights: {rows: [2, 3, 4]`.
_NAMED_LIST = re.compile(
    rf"(?=[wrmad])(?P<name>(?:weights?|rulers?|multipliers?)(?-i:(?![a-z]))"
    rf"""(?P<group>["']? ?[:=][\s{{"']{{0,40}}+(?={_SIDE}))?"""
    rf"(?:[ _(]{{0,3}}+(?:{_SIDE}|{_FILLER}|[xy])(?-i:(?![a-z]))\)?){{0,8}}"
    rf"|(?<!\w)(?:across|down)\b){_BEFORE_LIST}(?:np\.array\()?{_LIST}"
    rf"(?: (?:for the )?(?P<side>{_SIDE})\b(?! ?[:=]| sums| [0-9]))?",
    re.I,
)
_NEXT_IN_GROUP = re.compile(
    rf"""[\s,;"']{{0,40}}+(?:and )?(?P<side>{_SIDE}){_BEFORE_LIST}{_LIST}""", re.I
)
_NEXT_BEFORE_SIDE = re.compile(rf",? (?:and )?{_LIST} (?:for the )?(?P<side>{_SIDE})\b", re.I)
_SIDE_BEFORE = re.compile(rf"(?:{_SIDE}(?:'s?)?|\b[xy])[ _-]?$", re.I)
_STARTS_AN_ENTRY = re.compile(r"""(?:^|(?<![a-z])[,;.]|\{|\w\(|[0-9] )[\s"'*>|-]*$""")
_NAMES_SUMS = re.compile(r"row|col", re.I)
_NOT_A_LINE_END = re.compile(r".")


class WeightList(NamedTuple):
    """A list of weights knows where it stands in the text, with its name."""

    side: Side
    fields: list[str]
    start: int
    end: int
    is_firm: bool  # It is labelled, and not only mentioned in a sentence.


def set_weights_aside(scan: Scan) -> list[WeightList]:
    """Return the text's lists of weights, and blank them out so that no form reads them as sums."""
    lists = list(_weight_lists(scan))
    pieces, place = [], 0
    for each in lists:
        # A plain "Weights 1 2 3" may be the top of a drawn board.
        if each.side is not Side.BOTH or not is_counting(each.fields):
            blank = _NOT_A_LINE_END.sub(" ", scan.text[each.start : each.end])
            pieces += [scan.text[place : each.start], blank]
            place = each.end
    scan.text = "".join([*pieces, scan.text[place:]])
    return [] if all(is_counting(each.fields) for each in lists) else lists


def _weight_lists(scan: Scan) -> Iterator[WeightList]:
    text, place = scan.text, 0
    names_sums = bool(_NAMES_SUMS.search(text))
    while found := _NAMED_LIST.search(text, place):
        scan.step(0, 2)
        before = text[max(place, found.start() - 40) : found.start()].rpartition("\n")[2]
        name, place = found["name"], found.end()
        is_firm = bool(found["sign"].strip(" ")) or not found["list"][-1].isdigit()
        # "Across" and "Down" name the sums too, where nothing else does or after "Rows".
        if name.lower() in ("across", "down"):
            is_entry = ")" not in found["sign"] and _STARTS_AN_ENTRY.search(before)
            if not (names_sums and is_firm and is_entry):
                continue
            prefix = ""
        else:
            prefix = side[0] if (side := _SIDE_BEFORE.search(before)) else ""
        start = found.start() - len(prefix)
        is_firm = is_firm or not before.removesuffix(prefix).strip()
        yield _listed(f"{prefix}{name} {found['side'] or ''}", found, start, is_firm)
        following = _NEXT_BEFORE_SIDE if found["side"] else _NEXT_IN_GROUP
        if (found["side"] or found["group"]) and (second := following.match(text, place)):
            yield _listed(f"weights {second['side']}", second, place, is_firm)
            place = second.end()


def _listed(name: str, found: re.Match[str], start: int, is_firm: bool) -> WeightList:
    fields = [field.removesuffix(".0") for field in _NUMBER.findall(found["list"])]
    return WeightList(side_named(name.strip()) or Side.BOTH, fields, start, found.end(), is_firm)


def given_weights(scan: Scan, finds: Sequence[Found], lists: list[WeightList]) -> Iterator[Found]:
    """Yield the finds again, each puzzle with the weights that are named before it or after it."""
    starts = [found.start for found in finds]

    def is_spoken_for(weights: WeightList) -> bool:
        index = bisect_left(starts, weights.start) - 1
        return index >= 0 and finds[index].has_weights and weights.start < finds[index].end

    lists = [each for each in lists if not is_spoken_for(each)]
    places = [each.start for each in lists]

    def between(start: int, end: int) -> list[WeightList]:
        return lists[bisect_left(places, start) : bisect_left(places, end)]

    next_starts = [*starts[1:], len(scan.text)]
    heading: list[WeightList] = []
    for index, found in enumerate(finds):
        heading = between(finds[index - 1].end if index else 0, found.end) or heading
        trailing = between(found.start, next_starts[index])
        if isinstance(found.outcome, Reading) and not found.has_weights and (heading or trailing):
            scan.step(found.start, SEARCH_STEPS + len(heading + trailing))
            puzzle = found.outcome.puzzle
            if len(finds) == 1:
                puzzle = _weighed_alone(scan, puzzle, lists)
            else:
                puzzle = _weighed_among_others(scan, puzzle, [heading, trailing])
            found = found._replace(outcome=found.outcome._replace(puzzle=puzzle))
        yield found


def _weighed_alone(scan: Scan, puzzle: Puzzle, lists: list[WeightList]) -> Puzzle:
    """Give a text's one puzzle its weights. A sentence about some of them may be a mere remark."""
    if firm := [each for each in lists if each.is_firm]:
        return _weighed(scan, puzzle, firm)
    is_remark = may_be_solved(puzzle) and not _solvable_with(scan, puzzle, lists)
    return puzzle if is_remark else _weighed(scan, puzzle, lists)


def _weighed_among_others(scan: Scan, puzzle: Puzzle, groups: list[list[WeightList]]) -> Puzzle:
    """Give a puzzle whichever weights near it let it be solved, which may be none of them."""
    fitting = {weighed for group in groups if (weighed := _solvable_with(scan, puzzle, group))}
    if len(fitting) == 1:
        return fitting.pop()
    if not fitting and may_be_solved(puzzle):
        return puzzle
    raise ReadError(Cause.UNMATCHED_WEIGHTS, scan.line_at((groups[0] or groups[1])[0].start))


def _solvable_with(scan: Scan, puzzle: Puzzle, lists: list[WeightList]) -> Puzzle | None:
    """Return the puzzle with those weights, if it may then have a solution."""
    with suppress(ReadError):
        if lists and may_be_solved(weighed := _weighed(scan, puzzle, lists)):
            return weighed
    return None


def _weighed(scan: Scan, puzzle: Puzzle, lists: list[WeightList]) -> Puzzle:
    by_side: dict[Side, list[str]] = {}
    for each in lists:
        if by_side.setdefault(each.side, each.fields) != each.fields:
            raise ReadError(Cause.UNMATCHED_WEIGHTS, scan.line_at(each.start))
    return with_named_weights(puzzle, by_side, scan.line_at(lists[0].start))
