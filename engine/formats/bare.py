"""Read lists of sums that have no names. This comes last, and never takes a grid's cells."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from engine.core.network import after_guesses
from engine.formats.fields import (
    MISSING_SIGNS,
    Cause,
    Notice,
    ReadError,
    Reading,
    is_plausible,
    is_trivial,
)
from engine.formats.lists import SumList, is_word, paired, split_fields
from engine.formats.scan import DIAGRAM_STEPS, Found, Scan, Trust
from engine.rules.solve import count_solutions

# A line that does not start with a word or a comment, and is not within bars.
_LINE = re.compile(r"^(?=[^\w\n#|]*+(?:[0-9?]|[IlOoxX]++\b)|[ -]*+$(?<=-))(?! *+//).++", re.M)
_COMMENT = re.compile(r"\s(?:#|//)")
_BETWEEN_LISTS = re.compile(r"\||[\])],? *[\[(]")
_DATE_OR_TIME = re.compile(
    r"""[ "]*[0-9]{1,4}(?:[-/][0-9]{1,2}[-/][0-9]{2,4}|\.[0-9]{1,2}\.[0-9]{4}|:[0-9]{2})"""
)
_SIZE = re.compile(r"[\s,;]*+([0-9]{1,3}) ?[x*] ?([0-9]{1,3})[\s,;]*")
_CELL_SIGNS = MISSING_SIGNS | {"0", "1", ".", "#", "o", "O"}
_MOST_LINES_APART = 6
_LOOSE = re.compile(r"(?<![\w.])[0-9]{1,3}+(?:(?:, ?| )[0-9]{1,3}+(?!\w|\.\d)){2,}+")


def find_bare(scan: Scan, start: int, end: int) -> Iterator[Found]:
    """Find pairs of lists that stand on lines of their own, or around a bar."""
    every_list = list(_lists(scan, start, end))
    every_line = {each.line for each in every_list}
    for lists in _between_grids(every_list):
        found = list(_in_pairs(lists))
        if len(lists) == len(found) == 1 and every_line & {lists[0].line - 1, lists[0].line + 1}:
            # A lone list that touches a grid is one side of a board.
            found = [found[0]._replace(outcome=ReadError(Cause.NO_WEIGHTS, lists[0].line))]
        # Lines in a block that do not pair off into puzzles are some other table.
        lines = {each.line for each in lists if len(each.fields) > 2 or len(lists) > 4}
        within = {each.start for each in lists if each.line - 1 in lines}
        is_block = any({line + 1, line + 2} <= lines for line in lines) and len(found) > 1
        is_block = is_block and any(each.start in within for each in found)
        if is_block and 2 * sum(each.is_proved for each in found) < len(found):
            error = ReadError(Cause.NO_WEIGHTS, lists[0].line)
            yield Found(lists[0].start, lists[-1].end, error, Trust.LAST)
        else:
            yield from found


def _lists(scan: Scan, start: int, end: int) -> Iterator[SumList]:
    """Yield each list of numbers that starts a line, passing over dates, times and headings."""
    is_list_due = False
    for found in _LINE.finditer(scan.text, start, end):
        scan.step(found.start(), 2 + len(found[0]) // 24)
        comment = _COMMENT.search(found[0].rstrip(" #.x"))  # signs that end a line are cells
        line = (found[0][: comment.start()] if comment else found[0]).strip("/")
        size = _SIZE.fullmatch(line)
        if line.count("|") > 1 or _DATE_OR_TIME.match(line) or (size and size[1] == size[2]):
            continue
        # "4 x 6" and "- - -" are headings, but also lists with missing sums when one is due.
        if (size or not line.strip(" -")) and not is_list_due:
            continue
        lists = [split_fields(part) for part in _BETWEEN_LISTS.split(line)]
        for fields in lists if all(map(_looks_like_sums, lists)) else ():
            sums = SumList(fields, scan.line_at(found.start()), *found.span())
            is_list_due = bool(sums.as_size()) or not is_list_due or _follows_size(scan, sums)
            yield sums


def _follows_size(scan: Scan, sums: SumList) -> bool:
    """Say whether the line above a list gives a size."""
    above = scan.before(sums.start - 1) if sums.start else ""
    return bool(SumList(split_fields(above), 0, 0, 0).as_size())


def _looks_like_sums(fields: Sequence[str]) -> bool:
    """Tell a list from a title. A list with a slip in it counts, so that the slip is reported."""
    filled = [field for field in fields[:64] if field]
    if len(filled) < 2:
        return bool(filled) and filled[0].isdigit() and len(filled[0]) < 4
    return not is_word(filled[0]) and 3 * sum(map(is_word, filled)) < len(filled)


def _are_cells(fields: Sequence[str]) -> bool:
    """Say whether fields are signs, noughts and ones, or each shaded cell's weight."""
    return all(field in _CELL_SIGNS or field == str(n) for n, field in enumerate(fields, 1))


def _is_grid_row(sums: SumList) -> bool:
    """Say whether a list is cells, with at most a number at one end."""
    fields = sums.fields
    return len(fields) > 2 and (_are_cells(fields[:-1]) or _are_cells(fields[1:]))


def _between_grids(lists: list[SumList]) -> Iterator[list[SumList]]:
    """Yield each run of lists that grids leave. Three rows of cells together are a grid."""
    between: list[SumList] = []
    for (is_row, _), group in groupby(lists, lambda each: (_is_grid_row(each), len(each.fields))):
        run = list(group)
        if is_row and _are_evenly_spaced(run):
            # A grid that is too tall to be square may start with the lists that it belongs to.
            extra = max(0, len(run) - len(run[0].fields))
            between += [each for each in run[: min(2, extra)] if not _are_cells(each.fields)]
            yield between
            between = []
        else:
            between += run
    yield between


def _are_evenly_spaced(lists: list[SumList]) -> bool:
    """Say whether any three lists are evenly spaced. Pairs that stand apart are puzzles."""
    steps = [below.line - above.line for above, below in pairwise(lists)]
    return any(one == other > 0 for one, other in pairwise(steps))


def _in_pairs(lists: list[SumList]) -> Iterator[Found]:
    """Pair lists off into puzzles, each perhaps under its size."""
    index = 0
    while index < len(lists):
        taken, found = _take_puzzle(*lists[index : index + 3])
        index += taken
        if found:
            yield found


def _take_puzzle(first: SumList, *rest: SumList) -> tuple[int, Found | None]:
    """Decide what the first of three lists starts. Return how many are used, and what they make."""
    size = first.as_size()
    before_number = bool(rest) and len(rest[0].as_size()) == 1
    if len(size) == 1:
        if (
            len(rest) == 2
            and not before_number
            and not _is_size_under_number(rest[0].as_size(), rest[1], size)
        ):
            found = _found(first, *rest, Notice.ROWS_FIRST, size * 2)
            if isinstance(found.outcome, Reading) or not _found(first, *rest, None).is_proved:
                return 3, found
        return 1, None  # a puzzle's number, heading something else
    if len(size) == 2 and len(rest) == 2:
        one, other = rest
        lengths = [len(one.fields), len(other.fields)]
        if lengths == size and size[0] != size[1]:
            return 3, _found(first, one, other, Notice.ROWS_FIRST, size)
        if lengths == size[::-1] or lengths[1] != 2:
            notice = Notice.COLUMNS_FIRST if size[0] == size[1] else None
            return 3, _found(first, other, one, notice, size)
    if rest and not before_number:
        found = _found(first, first, rest[0], Notice.ROWS_FIRST)
        is_sign_row = _CELL_SIGNS.issuperset(first.fields)
        is_near = rest[0].line - first.line <= _MOST_LINES_APART
        is_apart = len(rest) == 1 or rest[1].line - rest[0].line > rest[0].line - first.line
        if found.is_proved or (is_near and (is_apart or not is_sign_row)):
            return 2, found
    if _CELL_SIGNS.issuperset(first.fields):
        return 1, None
    line, cause = (
        (rest[0].line, Cause.SINGLE_SUM) if before_number else (first.line, Cause.LIST_ALONE)
    )
    return 1, Found(first.start, first.start, ReadError(cause, line), Trust.FAIR)


def _is_size_under_number(size: list[int], following: SumList, number: list[int]) -> bool:
    """Say whether what follows a lone number is `H W`, and not the sums of a board of two rows."""
    return len(size) == 2 and number != [2] and len(following.fields) in size


def _found(
    first: SumList, rows: SumList, cols: SumList, notice: Notice | None, size: Sequence[int] = ()
) -> Found:
    """Make a puzzle, or a fault, of two lists whose text starts at `first`."""
    span = first.start, max(rows.end, cols.end)
    try:
        reading = paired(rows, cols, (notice,) if notice else (), size)
    except ReadError as error:
        return Found(*span, error, Trust.FAIR)
    if _CELL_SIGNS.issuperset([*rows.fields, *cols.fields]) and not size:
        return Found(*span, reading, Trust.FAINT)
    is_proved = not is_trivial(reading.puzzle) if size else is_plausible(reading.puzzle)
    return Found(*span, reading, Trust.FAIR, is_proved)


def find_loose(scan: Scan, start: int, end: int) -> Iterator[Found]:
    """Find two lists amid other text, under names that we do not know, if they have a solution."""
    for first, second in pairwise(_LOOSE.finditer(scan.text, start, end)):
        scan.step(first.start(), 2 + len(first[0]) // 32)
        if first.start() < start or first[0] == second[0] or second.start() - first.end() > 200:
            continue
        rows, cols = (SumList(split_fields(each[0]), 0, *each.span()) for each in (first, second))
        found = _found(rows, rows, cols, Notice.ROWS_FIRST)
        if found.is_proved and isinstance(found.outcome, Reading):
            scan.step(start := found.end, DIAGRAM_STEPS)
            if count_solutions(found.outcome.puzzle, after_guesses(20)).solutions:
                yield found._replace(trust=Trust.FAINT, is_proved=False)
