"""Numbers, lists, dates, plurals and line ends, as each language writes them."""

from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.rules.puzzle import lines_of
from game.text.breaking import lines_of_text
from game.text.conventions import Conventions
from game.text.formats import all_of, day_name, month_and_year, number, one_of, sentences
from game.text.hints.deduction import listed
from game.text.local_conventions import LocalConventions
from game.text.messages import say, set_language, translatable_as
from game.text.modes.arcade import points
from game.text.puzzles.names import LineName, line_name

DAY = date(2026, 12, 31)


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("en", "12,345|2, 4 and 5|2 or 4|Thursday 31 December|December 2026"),
        ("de", "12.345|2, 4 und 5|2 oder 4|Donnerstag, 31. Dezember|Dezember 2026"),
        ("es", "12.345|2, 4 y 5|2 o 4|Jueves, 31 de diciembre|Diciembre de 2026"),
        ("fr", "12 345|2, 4 et 5|2 ou 4|Jeudi 31 décembre|Décembre 2026"),
        ("ru", "12 345|2, 4 и 5|2 или 4|Четверг, 31 декабря|Декабрь 2026 г."),
        ("ja", "12,345|2、4、5|2または4|12月31日 木曜日|2026年12月"),
    ],
)
def test_numbers_lists_and_dates(code, written):
    set_language(code)
    parts = number(12345), all_of([2, 4, 5]), one_of([2, 4]), day_name(DAY), month_and_year(DAY)
    assert "|".join(parts).split() == written.split()


def test_english_is_written_as_babel_would_write_it():
    def samples(english):
        days = [DAY + timedelta(30 * n) for n in range(13)]
        return [
            english.first_weekday,
            english.number(1234567),
            [english.listed("123"[:n], joining) for n in (1, 2, 3) for joining in ("and", "or")],
            [(english.weekday(n), english.short_weekday(n)) for n in range(7)],
            [(english.day_and_month(day), english.month_and_year(day)) for day in days],
        ]

    assert samples(Conventions()) == samples(LocalConventions("en"))


def test_russian_has_three_plurals():
    set_language("ru")
    said = [points(count).split()[-1] for count in (1, 2, 5, 11, 21, 1022)]
    assert said == ["очко", "очка", "очков", "очков", "очко", "очка"]


def test_values_take_the_grammar_of_their_sentence():
    row = lines_of(5, 5)[3]
    set_language("ru")
    assert say("Look at {line}.", line=LineName(row)).split() == [
        "Посмотрите",
        "на",
        "строку",
        "4.",
    ]
    set_language("es")
    assert (line_name(row), listed((2, 4)).replace("\xa0", " ")) == ("Fila 4", "el 2 y el 4")
    set_language("ja")
    assert sentences("はい。", "いいえ。") == "はい。いいえ。"


def test_one_english_word_can_have_two_meanings():
    both = ("Solved", translatable_as("how many", "Solved"))
    assert [say(each) for each in both] == ["Solved", "Solved"]
    set_language("es")
    assert [say(each) for each in both] == ["Resuelto", "Resueltos"]


def broken(text, width):
    return lines_of_text(text, lambda line: len(line) <= width)


@pytest.mark.parametrize(
    ("text", "width", "lines"),
    [
        ("Shade the 2+4 here", 9, ["Shade the", "2+4 here"]),
        ("one\n\ntwo", 9, ["one", "", "two"]),
        ("/a/long/path", 5, ["/a/lo", "ng/pa", "th"]),
        ("Bravo Pourquoi\xa0?", 14, ["Bravo", "Pourquoi\xa0?"]),
        ("候補は12+3だけです。", 5, ["候補は", "12+3だ", "けです。"]),
        ("It needs 12. So", 11, ["It", "needs 12.", "So"]),
        ("これが「重み」です。ヒントを見る", 8, ["これが", "「重み」です。", "ヒントを見る"]),
    ],
)
def test_lines_end_between_words(text, width, lines):
    assert broken(text, width) == lines


@given(
    st.lists(st.sampled_from(["「重み」", "です。", "チェック", "ルール", "、", "しょう"])),
    st.integers(1, 20),
)
def test_japanese_loses_nothing_and_leaves_no_sign_stranded(parts, width):
    text = "あ" + "あ".join(parts)
    lines = broken(text, width)
    assert "".join(lines) == text and max(map(len, lines)) <= width
    if width >= 4:
        assert not any(line[0] in "、。」ェッーょ" or line[-1] == "「" for line in lines)
