"""Finding the puzzles in any text, a line at a time and in time proportional to its length."""

import re
from collections.abc import Iterator
from contextlib import suppress

from engine.formats.codes import codes_in
from engine.formats.fields import ReadError, Reading, puzzle_from
from engine.formats.json_forms import JSON_START, read_json
from engine.formats.lists import BareLists, SumList, looks_like_sums, paired, split_fields
from engine.rules.puzzle import Puzzle

LARGEST_INPUT = 10 * 1024 * 1024
TOO_LARGE = "this is over the limit of 10 MB"

# What word processors, chats and web pages put in place of plain signs.
_PLAIN = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " ")
    | dict.fromkeys("\u00ad\u200b\u200e\u200f\u2060\ufeff\x1a", "")
    | dict.fromkeys("\r\x0b\x0c\x85\u2028\u2029", "\n")
    | dict.fromkeys("\u201c\u201d", '"')
    | {"×": "x"}
    | {chr(wide): chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)}
)
_NOT_PLAIN = re.compile(r"[^ -~\t\n]")
_WRAPPING = str.maketrans(dict.fromkeys("\"'`*[]()", " "))
_NEXT_TEXT = re.compile(r"^.*?\S", re.M)
_COMMENT = re.compile(r"\s*(?://|#)")
_TAG = re.compile(r"\s*#(?:kakurasu|[0-9]+)\b", re.I)  # a hashtag, or a puzzle's number
_ASIDE = re.compile(r"\([^()0-9]{1,40}\)(?= *[:=])")  # as in "Rows (top to bottom):"
_DATE_OR_TIME = re.compile(
    r"[0-9]{1,4}(?:[-/][0-9]{1,2}[-/][0-9]{2,4}|\.[0-9]{1,2}\.[0-9]{4}|:[0-9]{2})"
)
_END_COMMENT = re.compile(r"\s(?:#|//)")
_LABEL = re.compile(
    r"\b(rows?|col(?:umn)?s?)(?:[ _](?:sums?|clues?|totals?))?\b *+([:=]?) *+[,;\t|]?", re.I
)
_NO_LIST = re.compile(r" *(?:and|&|[0-9]{1,2})[ ,;]*", re.I)
_BEFORE_LABEL = re.compile(r"[\s,;|>•-]*(?:[0-9]+[.] +)?")
_PUZZLE_TEAM = re.compile(r"[\s,;]*+([\w?-]{1,3}(?: *+/ *+[\w?-]{0,3}){3,}+)[\s,;]*")
_SIZE = re.compile(r"[\s,;]*+([0-9]{1,3}) ?x ?([0-9]{1,3})[\s,;]*")


def read_puzzles(text: str) -> Iterator[Reading]:
    """Every puzzle, in order. Raises ReadError at the first fault, or if there is none."""
    if len(text) > LARGEST_INPUT:
        raise ReadError(TOO_LARGE)
    if "\0" in text:
        raise ReadError("this is not text; a picture or a document cannot be read as a puzzle")
    if _NOT_PLAIN.search(text):  # or a long, clean file would be held twice
        text = text.replace("\r\n", "\n").translate(_PLAIN)
    found, scanner = False, _Scanner()
    for reading in scanner.scan(text):
        found = True
        yield reading
    if not found and scanner.commented:  # a message may start with any hashtag
        yield from map(Reading, scanner.commented)
    elif not found:
        if not text.strip():
            raise ReadError("there is nothing to read")
        raise ReadError(
            "no puzzle was found; give a code such as r6.10.10.8.5-c7.6.10.6.8, "
            'or lines that start with "Rows:" and "Columns:"'
        )


class _Scanner:
    def __init__(self) -> None:
        self.commented: list[Puzzle] = []
        self._bare = BareLists()
        self._labelled: dict[str, SumList] = {}
        self._awaited = ""  # a label whose sums are on a later line

    def scan(self, text: str) -> Iterator[Reading]:
        place, number = 0, 1
        while found := _NEXT_TEXT.search(text, place):
            number += text.count("\n", place, found.start())
            place = found.start()
            while opening := JSON_START.match(text, place):
                yield from self._finish()
                readings, end = read_json(text, opening.end(), number)
                yield from readings
                number += text.count("\n", place, end)
                place = end + text.startswith(",", end)
            end = text.find("\n", place)
            end = len(text) if end < 0 else end
            yield from self._line(text[place:end], number)
            place = end
        yield from self._finish()

    def _line(self, line: str, number: int) -> Iterator[Reading]:
        is_comment = _COMMENT.match(line)
        if is_comment and not _TAG.match(line):
            with suppress(ReadError):
                self.commented += codes_in(line, number)
        elif puzzles := codes_in(line, number):
            yield from self._finish()
            yield from map(Reading, puzzles)
        elif not is_comment:
            yield from self._sums(_END_COMMENT.split(line, maxsplit=1)[0], number)

    def _sums(self, line: str, number: int) -> Iterator[Reading]:
        line = _ASIDE.sub("", line).translate(_WRAPPING)
        before, *labelled = _LABEL.split(line, maxsplit=2)
        if labelled and (labelled[1] or _BEFORE_LABEL.fullmatch(before)):
            yield from self._labels(labelled, number)
        elif team := _PUZZLE_TEAM.fullmatch(line):
            yield from self._puzzle_team(team[1], number)
        elif line.count("|") < 2 and not self._is_heading(line):
            yield from self._unlabelled(line, number)

    def _is_heading(self, line: str) -> bool:
        """Whether a line with no words is a date, a size or a rule, and not a list."""
        if self._awaited:
            return False
        size = _SIZE.fullmatch(line)
        if _DATE_OR_TIME.match(line.lstrip()) or (size and size[1] == size[2]):
            return True
        # "4 x 6" and "- - -" are also lists with missing sums, so they are that when one is due.
        return bool(size or not line.strip(" -")) and not self._bare.awaits_list

    def _labels(self, parts: list[str], number: int) -> Iterator[Reading]:
        labels, colons, lists = parts[::3], parts[1::3], parts[2::3]
        if len(labels) == 2 and not "".join(lists).strip(" \t,;|"):
            raise ReadError("the sums run down the page; put each list along one line", number)
        if len(labels) == 2 and _NO_LIST.fullmatch(lists[0]):
            return  # "Rows and columns", or "Rows: 5, Columns: 5"
        for label, colon, sums in zip(labels, colons, lists, strict=True):
            name = "row" if label[0] in "rR" else "column"
            fields = split_fields(sums.strip(" |").replace("|", ","))
            filled = [field for field in fields if field]
            is_mostly_numbers = sum(map(str.isdigit, filled)) >= max(3, len(filled) / 3)
            if not filled:
                self._awaited = name
            elif len(fields) > 1 and (
                looks_like_sums(fields) or is_mostly_numbers or (colon and filled[0].isdigit())
            ):
                yield from self._label(name, SumList(fields, number))

    def _label(self, name: str, sums: SumList) -> Iterator[Reading]:
        yield from self._bare.finish()
        self._awaited = ""
        if name in self._labelled:
            yield from self._finish()
        self._labelled[name] = sums
        if len(self._labelled) == 2:
            yield paired(self._labelled.pop("row"), self._labelled.pop("column"))

    def _puzzle_team(self, string: str, number: int) -> Iterator[Reading]:
        yield from self._finish()
        fields = [field.strip() for field in string.removesuffix("/").split("/")]
        side, odd = divmod(len(fields), 2)
        if odd:
            cause = f"{len(fields)} sums cannot be split evenly into columns and rows"
            raise ReadError(cause, number)
        yield Reading(puzzle_from(fields[side:], fields[:side], number, number))

    def _unlabelled(self, line: str, number: int) -> Iterator[Reading]:
        lists = [SumList(split_fields(part), number) for part in line.split("|")]
        if not all(looks_like_sums(sums.fields) for sums in lists):
            return
        first = lists[0]
        if len(lists) == 1 and sum(map(bool, first.fields)) == 1 and not first.numbers():
            return  # a date, a time or a version
        if self._awaited and len(lists) == 1:
            yield from self._label(self._awaited, first)
        else:
            yield from self._bare.add(*lists)

    def _finish(self) -> Iterator[Reading]:
        """Close whatever is half read, because another puzzle or the end has come."""
        for name, sums in self._labelled.items():
            other = "column" if name == "row" else "row"
            raise ReadError(f"these {name} sums have no {other} sums to go with them", sums.line)
        self._awaited = ""
        yield from self._bare.finish()
