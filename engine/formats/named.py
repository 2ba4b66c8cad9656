"""Read lists of sums that have a name beside them saying row or column, wherever they stand."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from functools import lru_cache
from itertools import pairwise, zip_longest
from typing import NamedTuple

from engine.formats.fields import Cause, ReadError, is_plausible, is_trivial
from engine.formats.lists import SumList, is_word, paired, split_fields
from engine.formats.scan import Found, Scan, Trust
from engine.rules.puzzle import LARGEST_SIDE

_SUMS = r"(?:sum|clue|total|target|hint|label|constraint|num|val)"
# "Rows", "row_sums", "targetCols" and "rlabels", but not "arrow", "colour" or "row_weights".
_NAME = re.compile(
    rf"(?=[RrCc])(?:(?<![A-Za-z])|(?<=[a-z])(?=[RC]))(?i:(rows?|col(?:umn)?s?|[rc](?=labels))"
    rf"(?:(?={_SUMS})|(?-i:(?![a-z])))(?![ _]?(?:weights?\b|ind[ei]|pos|id|[0-9]+ ?[:=(]))[a-z_]*+)"
    r"(?: \(?1 ?(?:-|to) ?[0-9]{1,2}\)?(?=:))?"  # as in "Rows 1-5:"
)
_SAYS_SUMS = re.compile(_SUMS, re.I)
_LINE_LEAD = re.compile(r"""[\s,;|>•*"'`\[(-]*(?:[0-9]+[.] +)?""")
_WORDS = r"(?:[ ,]*+[^\W\d]{2,}+){0,6}?"
# What may stand between a name and its list: `= np.array(` and a bracket, or a few words.
_BRACKETED = re.compile(
    r"(?:[^\d\n\[({.]|\.(?=\w)|\[ ?\d{0,2} ?\]|\([^\d\n()\[]*+\)|\((?=\[)){0,60}+\s{0,40}+"
    r"[\[({]([^\[\](){}]*+)([\])}]?)"
)
_LEAD = re.compile(
    rf"""(?P<words>(?: ++[^\W\d]{{2,}}+){{0,6}}+(?:,{_WORDS}(?=:))?)[ "'`*\])]*+"""
    r"""(?:\([^()\d\n]{1,40}\))?[ "'`*]*+(?P<sign>[:=]?)[ *]*+[,;\t|]?"""
)
_ONE_A_LINE = re.compile(r"(?:\n *+(?:- )?(?:[0-9]{1,3}|[x?-]),? *+(?=\n|\Z)){2,}+")
_NEXT_LINE = re.compile(r"""[ \t,;|"]*+(?:(?:#|//).*+)?(?=\n|\Z)""")
_BLANK_LINES = re.compile(r"(?:[\s,;]*\n(?:[ \t]*+(?:#|//).*+\n)*+)?")
_LINE = re.compile(r"(?:(?!\s(?:#|//)|[.!] +[^\W\d]).){0,6000}")  # to a comment or a full stop
_LIST_BEFORE = re.compile(
    r"(?<![\w.:/-])((?:(?:[0-9]\w*+|[x?-])[,; \t]++){1,40}(?:[0-9]\w*+|[x?-](?!\w)))"
    r"""[\])}"']?[^\w\n.]*+(?:[^\W\d]++[ _]*+){0,5}+$"""
)
_ASIDE = re.compile(r"\([^\W\d]{2}[^()]{0,40}\) *$")
_ONE_SETTING = re.compile(r"[^,;\t]*[,;]\s*")  # as `rows: 5,` is in a program
# One number and the next key, as in `'n_cols': 5, 'density': 0.4`.
_SETTING_AND_KEY = re.compile(r"""["']?[0-9]++["']?[,; ]++["']?[^\W\d]\w*+["']? *+[:=]""")
# The other list of a board two cells across, beside which `cols: 5,` is a sum and a missing one.
_NARROW_LIST = re.compile(
    r"^(?:row|col)[a-z_ ]*+[:=,;]?+\s*+[0-3x?-]?(?:[,; ]++[0-3x?-])++[,; ]*$", re.I | re.M
)
_SIZE = re.compile(r"[0-9]+ x [0-9]+")
_TABLE_HEAD = re.compile(r"""[ "*]*+[,;\t|][ "*]*+""")


class Axis(IntEnum):
    """An axis says whether a list holds the sums of the rows or of the columns."""

    ROWS = auto()
    COLUMNS = auto()

    @property
    def alone(self) -> Cause:
        """This is the fault when such a list has no partner."""
        return Cause.ROWS_ALONE if self is Axis.ROWS else Cause.COLUMNS_ALONE


class _Named(NamedTuple):
    """A named list comes with how sure it is that the name is its label."""

    axis: Axis
    sums: SumList
    is_heading: bool  # the name starts its line, so nothing else can be meant
    is_firm: bool  # unlike "rows 2, 3" in a sentence


@lru_cache(256)
def axis_of(name: str) -> Axis | None:
    """Return the axis whose sums a name, such as `row_sums`, stands for."""
    found = _NAME.search(name)
    return _axis(found) if found else None


def _axis(name: re.Match[str]) -> Axis:
    return Axis.ROWS if name[1][0] in "rR" else Axis.COLUMNS


def find_named(scan: Scan, start: int, end: int) -> Iterator[Found]:
    """Pair each list named for one axis with the next that is named for the other."""
    waiting = None
    for named in _named_lists(scan, start, end):
        if isinstance(named, Found):
            yield named
        elif waiting and waiting.axis is not named.axis and (found := _pair(waiting, named)):
            yield found
            waiting = None
        elif not waiting:
            waiting = named
        elif named.is_firm or not waiting.is_firm:
            yield _alone(waiting)
            waiting = named
    if waiting:
        yield _alone(waiting)


def _alone(named: _Named) -> Found:
    """Report a list that has no partner. That is a sure fault only if its name starts a line."""
    place, error = named.sums.start, ReadError(named.axis.alone, named.sums.line)
    return Found(place, place, error, Trust.SURE if named.is_heading else Trust.LAST)


def _pair(first: _Named, second: _Named) -> Found | None:
    """Make a puzzle of two named lists. Lists that a sentence only mentions must balance."""
    rows, cols = (first, second) if first.axis is Axis.ROWS else (second, first)
    span = first.sums.start, second.sums.end
    is_firm = first.is_firm and (second.is_firm or first.sums.line == second.sums.line)
    try:
        reading = paired(rows.sums, cols.sums)
    except ReadError as error:
        return Found(*span, error) if is_firm else None
    if is_firm:
        is_sure = first.is_heading or not is_trivial(reading.puzzle)
        return Found(*span, reading, Trust.SURE if is_sure else Trust.FAIR)
    if is_plausible(reading.puzzle):
        return Found(*span, reading)
    return None if first.is_firm or second.is_firm else Found(*span, reading, Trust.FAIR)


def _are_line_numbers(fields: Sequence[str]) -> bool:
    """Say whether fields may be the numbers of lines, as in "rows 2, 3 and 5", and not sums."""
    # Three digits are enough to tell a number that is too large.
    numbers = [int(field[:3]) for field in fields if field.isdecimal()]
    is_rising = all(one < following for one, following in pairwise(numbers))
    return len(numbers) < 3 or (is_rising and numbers[-1] <= LARGEST_SIDE)


def _named_lists(scan: Scan, start: int, end: int) -> Iterator[_Named | Found]:
    """Yield the list beside each name, or a fault for names that head the columns of a table."""
    text, name = scan.text, _NAME.search(scan.text, start, end)
    while name:
        following = _NAME.search(text, name.end(), end)
        limit = following.start() if following else end
        before = scan.before(name.start())
        starts_line = bool(_LINE_LEAD.fullmatch(before))
        if starts_line and following and _heads_a_table(text, name, following):
            error = ReadError(Cause.DOWN_THE_PAGE, scan.line_at(name.start()))
            yield Found(name.start(), name.start(), error)
        lead = _LEAD.match(text, name.end(), limit)
        assert lead  # All of the pattern is optional.
        unclaimed = before[max(0, len(before) - (name.start() - start)) :]
        sums = None if lead["sign"] or starts_line else _list_before(scan, name, unclaimed)
        sums = sums or _list_after(scan, name, lead, limit, end)
        scan.step(name.start(), 2 + len(sums.fields) // 16 if sums and starts_line else 4)
        if sums:
            follows_list, start = len(unclaimed) < len(before), sums.end
            is_heading = starts_line and (bool(lead["sign"]) or lead["words"].count(" ") < 2)
            says_sums = _SAYS_SUMS.search(name[0] + lead[0])
            is_long = len(sums.fields) > 2 or follows_list  # unlike `rows, cols = 5, 5`
            is_firm = is_heading or bool(is_long and (lead["sign"] or says_sums))
            is_apart = bool(lead["words"]) or sums.start < name.start()
            if is_firm or (is_apart and len(sums.fields) > 2) or not _are_line_numbers(sums.fields):
                yield _Named(_axis(name), sums, is_heading, is_firm)
        name = following


def _heads_a_table(text: str, name: re.Match[str], following: re.Match[str]) -> bool:
    """Say whether two names are the headings of a table whose sums run down the page."""
    between = text[name.end() : min(following.start(), name.end() + 20)]
    rest = text[following.end() : following.end() + 20].partition("\n")[0]
    is_bare = not _SAYS_SUMS.sub("", rest).strip(' s"*,;|\t')
    return is_bare and bool(_TABLE_HEAD.fullmatch(_SAYS_SUMS.sub("", between).replace("s", "")))


def _list_before(scan: Scan, name: re.Match[str], before: str) -> SumList | None:
    """Return the list that comes just before a name, as in "6 10 10 for the rows"."""
    found = _LIST_BEFORE.search(before[-160:])
    if not found or _SIZE.fullmatch(found[1]):
        return None
    scan.step(name.start(), 4)
    place = name.start() - len(found[0])
    if scan.is_commented(place):
        return None
    return SumList(split_fields(found[1]), scan.line_at(place), place, name.end())


def _list_after(
    scan: Scan, name: re.Match[str], lead: re.Match[str], limit: int, end: int
) -> SumList | None:
    """Return the list after a name: in brackets, on the same line, or on the lines below."""
    text, place = scan.text, lead.end()
    if bracketed := _BRACKETED.match(text, name.end(), limit):
        fields = split_fields(bracketed[1].replace("\n", " ").strip().removesuffix(","))
        if _is_list(fields) and not scan.is_commented(bracketed.start(1)):
            line = scan.line_at(bracketed.start(1))
            if text[bracketed.start(1) - 1] + bracketed[2] not in ("[]", "()", "{}"):
                raise ReadError(Cause.OPEN_BRACKET, line)
            return SumList(fields, line, name.start(), bracketed.end())
    if _SETTING_AND_KEY.match(text, place, end):
        return None
    if line_end := _NEXT_LINE.match(text, place, end):
        scan.step(place, len(line_end[0]) // 256)  # each name in a comment reads the rest of it
        if not lead["sign"] and _SAYS_SUMS.sub("", lead["words"]).strip(" s"):
            return None  # a title that only mentions rows or columns
        if column := _ONE_A_LINE.match(text, line_end.end(), end):
            fields = [line.split()[-1].strip(",") for line in column[0].strip().splitlines()]
            return SumList(fields, scan.line_at(place) + 1, name.start(), column.end())
        place = (_BLANK_LINES.match(text, line_end.end(), end) or line_end).end()
    rest = _LINE.match(text, place, max(place, limit))
    if not rest or scan.is_commented(place):
        return None
    sums, is_cut_short = _ASIDE.sub("", rest[0]).strip(" |"), rest.end() == limit < end
    if is_cut_short and sums.endswith((",", ";")):
        sums = sums[:-1]  # That only parts this list from the next name.
    fields = _without_prose(split_fields(sums.replace("|", ",")), is_cut_short)
    if not _is_list(fields):
        return None
    if _ONE_SETTING.fullmatch(sums) and not _NARROW_LIST.search(text, place - 80, place + 80):
        return None
    return SumList(fields, scan.line_at(place), name.start(), rest.end())


def _without_prose(fields: list[str], is_cut_short: bool) -> list[str]:
    """Cut a list off where its sentence goes on. One word is a slip, and stays to be reported."""
    kept, has_slip = [], False
    for field, following in zip_longest(fields, fields[1:]):
        if is_word(field):
            if is_cut_short if following is None else is_word(following):
                break
            if field == "and" and following is not None and not has_slip:
                continue
            has_slip = True
        kept.append(field)
    return kept


def _is_list(fields: list[str]) -> bool:
    """Say whether there are several fields, and fewer words among them than sums."""
    filled = [field for field in fields[:64] if field]
    words = sum(map(is_word, filled))
    has_sums = any(field[0].isdigit() or field in "-?xX" for field in filled)
    return len(fields) > 1 and has_sums and 2 * words < len(filled)
