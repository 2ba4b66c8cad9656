"""Gifts are received, kept, passed on and printed through the window."""

from contextlib import closing

import pytest
from msgspec.structs import replace
from msgspec.structs import replace as changed
from pypdf import PdfReader

from driver import Driver
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Mark
from gallery_murals import add_boards, large_gift, small_gift
from game.modes.studio.fitting import fit_picture
from game.modes.studio.gift import Gift
from game.modes.studio.gift_code import gift_code, gifts_in
from game.modes.studio.gifts_kept import kept_gifts
from game.progress.progress import GIFT_SENT
from game.scenes.common.gifts import keep_gift, note_made
from game.scenes.common.routes import GiftCard, Gifts, Home, Settings, TryGift
from game.storage.items.checks import checked
from game.storage.items.damage import Damaged
from game.storage.saves import Saves
from game.system import clipboard
from game.text.gifts import gift_letter

TITLE, MESSAGE = "../Zebra {0} %s", "Quokka <b>(hi)</b> \\"
SMALL = small_gift(TITLE, MESSAGE)
LARGE = Gift(replace(large_gift(16, 16).picture, name=TITLE), MESSAGE)


def secrets_told(game):
    said = [game.scene.title, *(node.label + node.spoken for node in game.layout.nodes)]
    return [secret for secret in (TITLE, MESSAGE) if secret in " ".join(said)]


def is_under_paper(game):
    board = game.node("board").rect
    red, green, *_ = game.picture().get_at((board.left + board.width // 4, board.bottom - 30))
    return red > green + 40


def gifts_of(game):
    return [kept.gift for kept in kept_gifts(game.progress)]


def merge(source, target):
    path = source.folder / "merged.backup"
    source.saves.back_up(path, replace=True)
    target.saves.restore(path)
    target.saves.catch_up()


def printed(game):
    game.press("G")
    newest = game.text("file/where").split()[2]
    return [page.extract_text() for page in PdfReader(game.context.documents / newest).pages]


def test_a_gift_of_one_board_goes_straight_to_it_and_keeps_its_secret_until_the_win(launch):
    game = launch(Settings())
    game.paste(gift_letter(SMALL))
    assert game.attempt.puzzle == SMALL.picture.pieces[0].puzzle
    game.wait(0.6)
    assert game.has("greeting") and is_under_paper(game)
    game.tap(game.attempt.solution.index(Mark.SHADED))
    assert not is_under_paper(game)
    for route in (Home(), Gifts()):
        assert not secrets_told(game)
        game.go(route)
    game.close()

    game = launch(Gifts())
    assert not secrets_told(game)
    game.click("gift/1")
    assert Mark.SHADED in game.marks
    game.solve()
    assert secrets_told(game) == [TITLE, MESSAGE] and game.scene.title.endswith("Solved")
    game.click("share")
    assert "Zebra" not in clipboard.begin_paste()(lambda: False)


def test_a_gift_of_many_boards_keeps_its_words_until_the_last(home, tmp_path):
    (path := tmp_path / "any name").write_text(f"> {gift_letter(LARGE)}", encoding="utf-16")
    home.drop(path)
    home.press("Enter")
    for _ in kept_gifts(home.progress)[0].slots:
        home.solve()
        assert not secrets_told(home)
        home.press("N")
        home.wait(2)
        home.finish_work()
    assert secrets_told(home) == [TITLE, MESSAGE] and home.scene.title.endswith("Solved")


def test_blank_and_full_boards_are_laid_down_without_their_colours(home):
    green = (1, 200, 3)
    marks = [
        Mark.SHADED if x < 8 or x == y + 16 else Mark.CROSSED for y in range(8) for x in range(24)
    ]
    home.paste(gift_code(Gift(fit_picture("", 24, (green,) * 192, tuple(marks)))))
    (kept,) = kept_gifts(home.progress)

    def green_places():
        window, area = home.still_picture(), home.node("picture").area
        return {window.get_at((x, area.centery))[:3] == green for x in range(area.left, area.right)}

    assert len(kept.slots) == 1 and green_places() == {False}
    home.press("Enter")
    home.solve()
    home.press("N")
    home.wait(8)
    home.app.display.shows_keys = False
    assert green_places() == {True}


def test_a_gift_with_nothing_to_solve_is_simply_opened(home):
    home.paste(gift_code(Gift(fit_picture(TITLE, 4, (None,) * 16, (Mark.CROSSED,) * 16))))
    assert secrets_told(home) == [TITLE] and home.still_picture()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (gift_code(SMALL)[:-9], "cut short"),
        (gift_code(SMALL)[:-6] + "000000", "changed"),
        (gift_code(SMALL).replace("gift1", "gift2"), "newer"),
        (f"{gift_code(SMALL)}\n" * 101, "more than 100"),
    ],
    ids=["cut", "changed", "newer", "many"],
)
def test_a_fault_is_named_and_nothing_is_kept(home, run, text, words):
    home.paste(text)
    assert words in home.context.message.text and not gifts_of(home)
    status, _, error = run("play", text)
    assert status == 2 and words in error


def test_play_takes_a_gift_whole(run, monkeypatch):
    opened = []
    monkeypatch.setattr("game.cli.window.open_window", lambda first, _: opened.append(first) or 0)
    assert run("play", "-", stdin=gift_letter(LARGE)) == (0, "", "")
    assert opened == [Gifts([LARGE])]


def test_a_removed_gift_stays_removed_through_merges_until_it_is_pasted_again(home, tmp_path):
    other = Driver(tmp_path / "other")
    keep_gift(other.saves, SMALL)
    home.paste(f"{gift_code(LARGE)} {gift_code(SMALL)} {gift_code(SMALL)}")
    merge(other, home)
    assert gifts_of(home) == [SMALL, LARGE]
    home.click("gift/1")
    home.tap(0)
    home.press("Esc")
    home.click("gift/1/remove", "gift/1/remove")
    assert gifts_of(home) == [SMALL, LARGE] and home.progress.in_progress()
    home.click("gift/1/remove")
    assert not home.progress.in_progress()
    merge(other, home)
    merge(home, other)
    assert gifts_of(home) == gifts_of(other) == [LARGE]
    home.paste(gift_code(SMALL))
    assert home.marks[0] is Mark.SHADED
    merge(other, home)
    merge(home, other)
    assert gifts_of(home) == gifts_of(other) == [SMALL, LARGE]
    other.close()


def test_a_gift_in_a_backup_is_proved_again(home):
    saved = keep_gift(home.saves, SMALL).saved
    assert checked(saved) is saved
    wrongs = {"id": "0", "code": saved.code[:-1], "tiers": (Tier.EXPERT,), "changes": 1}
    for field, wrong in wrongs.items():
        with pytest.raises(Damaged):
            checked(changed(saved, **{field: wrong}))


def test_a_gift_is_passed_on_whole_but_printed_without_its_secret_until_solved(home):
    kept = keep_gift(home.saves, LARGE)
    home.go(Gifts())
    home.click("gift/1/pass_on", "copy", "save")
    saved = (home.context.documents / "kakurasu-gift.txt").read_text()
    assert [*gifts_in(saved + clipboard.begin_paste()(lambda: False))] == [LARGE, LARGE]
    wrapped = printed(home)
    add_boards(home, kept, kept.slots)
    opened = printed(home)
    assert "Zebra" not in " ".join(wrapped) and len(opened) == len(wrapped) + 1
    assert TITLE in opened[0] and MESSAGE in opened[0] and "Board 4" in opened[1]


def test_a_card_of_one_board_is_one_sheet_and_shows_letters_that_the_font_lacks(launch):
    game = launch(GiftCard(small_gift("שלום")))
    (text,) = printed(game)
    assert "Shade cells" in text and "7×8" in text
    assert PdfReader(game.context.documents / "kakurasu-gift.pdf").pages[0].images


def test_a_printed_card_is_a_gift_sent_and_its_award_is_told(launch):
    game = launch(GiftCard(SMALL))
    game.click("go")
    game.wait(3.5)
    assert "With love" in game.text("ribbon")


def test_a_card_that_could_not_be_written_is_not_sent(launch):
    game = launch(GiftCard(SMALL))
    game.context.documents.write_text("A file stands where the folder should.")
    game.click("go")
    assert game.context.message.is_bad and not game.progress.recall(GIFT_SENT, bool)


def test_restoring_only_a_gift_says_that_gifts_were_merged(home, tmp_path):
    keep_gift(home.saves, SMALL)
    home.saves.back_up(tmp_path / "backup")
    with closing(Saves(tmp_path / "other")) as other:
        assert "gifts" in other.restore(tmp_path / "backup").text


def test_trying_a_gift_saves_nothing(home):
    before = home.progress.items
    home.go(TryGift(LARGE))
    home.press("H", "H", "H")
    while not home.has("done"):
        home.solve()
        home.press("N")
    assert secrets_told(home) == [TITLE, MESSAGE]
    home.press("Enter")
    assert home.progress.items == before and type(home.scene).__name__ == "HomeScene"


def test_a_gift_that_the_player_sent_sets_no_best_time(home):
    note_made(home.scene, SMALL)
    home.paste(gift_letter(SMALL))
    home.solve()
    (figures,) = home.progress.stats.kinds
    assert figures.solved == 1 and figures.best_seconds is None and not figures.stars
