"""A gift's code survives chats, and nothing that a stranger puts in one does harm."""

import re
import textwrap
import unicodedata
import zlib
from collections import Counter
from random import Random

import pytest

from engine.rules.puzzle import Mark, Puzzle
from fairness import assert_proved
from game.modes.journey.palette import PALETTE
from game.modes.picture import Picture, Piece
from game.modes.studio.fitting import fit_picture
from game.modes.studio.gift import LONGEST_MESSAGE, LONGEST_TITLE, Flaw, Gift, GiftError
from game.modes.studio.gift_bytes import bytes_of
from game.modes.studio.gift_code import gift_code, gifts_in, has_gift, sealed
from game.modes.studio.shading import shading_for
from game.text.gifts import why_not_opened


def noisy_gift(side, palette, title="A fox in the snow", message=""):
    colours = tuple(Random(side).choices(palette, k=side * side))
    return Gift(fit_picture(title, side, colours, shading_for(colours, side)), message)


def random_colours(count):
    return [tuple(Random(seed).randbytes(3)) for seed in range(count)]


def code_of_bytes(data):
    return sealed(zlib.compress(data, 9, -15))


def flaw_of(text):
    with pytest.raises(GiftError) as caught:
        list(gifts_in(text))
    return caught.value.flaw


GIFT = noisy_gift(13, [None, *PALETTE.values()], "Лиса 🦊", "おめでとう, café!")
CODE = gift_code(GIFT)
PINNED = "gift1-00R7ezHVB6qSLzwQI9fUu2rSjZrS2wabxjo5zlrpRk7pluu9qubIDskg3MEUaY"


def test_a_code_keeps_opening():
    (gift,) = gifts_in(PINNED)
    assert (gift.title, gift.message) == ("Flag", "For you")
    assert gift.picture.colours[:4] == ((242, 73, 88), None, (1, 2, 3), None)
    assert gift.picture.pieces[0].puzzle == Puzzle((4,) * 4, (10, 0, 10, 0), (1, -2, 3, 9))


@pytest.mark.parametrize(
    "sent",
    [
        CODE,
        f"Look: “{CODE}”. It took me ages",
        "Sam wrote:\r\n> > " + "\r\n> > ".join(textwrap.wrap(CODE, 40)) + "\r\nThanks",
        "G" + CODE[1:6] + "\n" + "\u200b".join(CODE[6:]),
        '{"text": "' + "\\n".join(textwrap.wrap(CODE, 70)) + '"}',
    ],
    ids=["alone", "in a message", "quoted", "capitalised", "escaped"],
)
def test_it_opens_however_it_was_sent(sent):
    assert re.fullmatch("gift1-[0-9A-Za-z]+", CODE)
    assert list(gifts_in(sent)) == [GIFT]


def test_even_noise_fits_a_chat():
    assert len(gift_code(noisy_gift(10, random_colours(20)))) < 300
    assert len(gift_code(noisy_gift(32, random_colours(64)))) < 2000


def test_the_largest_gift_opens():
    words = "".join(chr(0x20000 + code) for code in Random(1).sample(range(40_000), 400))
    gift = noisy_gift(48, random_colours(127), words, words)
    assert (len(gift.title), len(gift.message)) == (LONGEST_TITLE, LONGEST_MESSAGE)
    assert list(gifts_in(gift_code(gift))) == [gift]


def test_a_code_that_was_cut_or_changed_says_so():
    assert {flaw_of(CODE[:end]) for end in range(6, len(CODE))} == {Flaw.CUT}
    assert flaw_of(f"{CODE[:-9]} {CODE}") is Flaw.CUT
    for place in range(9, len(CODE)):
        other = "b" if CODE[place] == "a" else "a"
        assert flaw_of(CODE[:place] + other + CODE[place + 1 :]) is Flaw.CHANGED
    assert all("cut" in why_not_opened(GiftError(flaw)) for flaw in (Flaw.CUT, Flaw.CHANGED))


def test_a_later_version_is_told_from_a_mere_name():
    assert flaw_of(CODE.replace("gift1-", "gift2-")) is Flaw.NEWER
    assert not has_gift("gift1-ideas.txt and gift2-list")


def test_a_board_with_two_solutions_is_refused():
    shading = tuple(Mark.SHADED if cell in (2, 6, 8, 9) else Mark.CROSSED for cell in range(16))
    piece = Piece(Puzzle.from_shading(shading, 4))
    assert flaw_of(gift_code(Gift(Picture("", 4, (None,) * 16, shading, (piece,))))) is Flaw.UNFAIR


def test_a_bomb_is_not_unpacked():
    assert flaw_of(code_of_bytes(bytes_of(GIFT) + bytes(5_000_000))) is Flaw.MALFORMED


def test_a_title_cannot_command_a_terminal():
    data = bytes_of(noisy_gift(4, [None, (0, 0, 0)], ""))[:-1]
    (gift,) = gifts_in(code_of_bytes(data + "\x1b[2Ja\u202eb\x9b\0\none\r\ntwo\u2066".encode()))
    assert (gift.title, gift.message) == ("[2Jab", "one two")


def test_hostile_contents_under_a_valid_checksum_are_refused_or_fair():
    random, outcomes = Random(1), Counter()
    whole = bytes_of(noisy_gift(5, [None, (1, 2, 3), (9, 9, 9)]))
    for attempt in range(1500):
        data = bytearray(whole)
        for _ in range(random.randint(1, 3)):
            place = random.randrange(len(data))
            new = random.choices([0, 1, 2, 3, 5, 13, 48, 255, random.randrange(256)], k=2)
            data[place : place + random.randint(0, 2)] = new[: random.randint(0, 2)]
        try:
            (gift,) = gifts_in(code_of_bytes(data) if attempt % 5 else sealed(bytes(data)))
        except GiftError as error:
            outcomes[error.flaw] += 1
            continue
        outcomes["opened"] += 1
        assert "Cc" not in map(unicodedata.category, gift.title + gift.message)
        for piece in gift.picture.pieces:
            assert_proved(gift.picture.make(piece))
    assert outcomes["opened"] > 100 < outcomes[Flaw.MALFORMED]
