"""Where a line of text may end: at a space, or in Japanese, which has none, between phrases."""

import re
from collections.abc import Callable

_HIRAGANA = "ぁ-ゟ"
_OPENING = "「『（【"
_STOPS = "、。！？：・"
# Signs that close, and the small kana and long vowel that belong to the letter before.
_NEVER_FIRST = f"{_STOPS}」』）】…〜ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ.,!?:;)"
_MAY_BREAK = rf"(?<![{_OPENING}])(?![{re.escape(_NEVER_FIRST)} ])"
_LAST_NUMBER = r"(?<=[^\W\d] )\d+[.:](?!\S)"  # alone, it would look like the start of a list
_OPERATOR = "[+−=]"  # It stays with the number after it.
_TERM = re.compile(f"{_OPERATOR} ")  # This begins each later part of an addition.
# Endings and particles are in hiragana, so a new phrase begins where that script stops.
_BETWEEN_WORDS = re.compile(
    rf"(?<= )(?<!{_OPERATOR} )(?!{_LAST_NUMBER})|{_MAY_BREAK}"
    rf"(?:(?<=[{_STOPS}])|(?=[{_OPENING}])|(?<=[{_HIRAGANA}])(?![{_HIRAGANA}]))"
)
_BETWEEN_LETTERS = rf"{_MAY_BREAK}(?!(?<=[\d+])[\d+])"
_LETTER = re.compile(r"\+\d\d?|.")  # A weight in "2+11+13" is never split.


def words_of(text: str) -> list[str]:
    """The parts that are best kept whole, each with any space after it."""
    return list(filter(None, _BETWEEN_WORDS.split(text)))


def lines_of_text(text: str, fits: Callable[[str], bool]) -> list[str]:
    """As few as fit. A word that is too long for any line, such as a path, is split."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in _with_whole_additions(words_of(paragraph), fits):
            is_short = fits(word.rstrip(" "))
            for part in [word] if is_short else _letters_of(word, fits):
                if line and not fits((line + part).rstrip(" ")):
                    lines.append(line.rstrip(" "))
                    line = ""
                line = (line + part).lstrip(" ")
        lines.append(line.rstrip(" "))
    return lines


def _with_whole_additions(words: list[str], fits: Callable[[str], bool]) -> list[str]:
    """Join each addition's terms, so that it is split only if it is too long for any line."""
    joined: list[str] = []
    for word in words:
        if joined and _TERM.match(word) and fits((joined[-1] + word).rstrip(" ")):
            joined[-1] += word
        else:
            joined.append(word)
    return joined


def _letters_of(word: str, fits: Callable[[str], bool]) -> list[str]:
    """Each with the signs that cling to it, unless even that is too long."""
    clusters = re.split(_BETWEEN_LETTERS, word)
    return [part for each in clusters for part in ([each] if fits(each) else _LETTER.findall(each))]
