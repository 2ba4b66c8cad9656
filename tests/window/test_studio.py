"""The Studio is used as a maker would: drawing, tracing, asking for fairness and sending."""

from random import Random

import pygame
import pytest
from msgspec.structs import replace
from PIL import Image

from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Mark
from gallery_studio import FOX
from game.modes.journey.palette import PALETTE
from game.modes.studio.drawing import Drawing
from game.modes.studio.gift_code import gifts_in
from game.progress.items.work import SavedDrawing, Version, Work
from game.progress.progress import GIFT_SENT
from game.scenes.common import routes
from game.storage.items.checks import checked
from game.storage.items.damage import Damaged
from game.storage.saves import Saves
from game.ui.paint.canvas import Canvas

ORANGE, BLUE = PALETTE["o"], PALETTE["b"]


def drawing_of(rows):
    return Drawing.of(rows.index(" "), tuple(map(PALETTE.get, rows.replace(" ", ""))))


def rows_of(game):
    drawing, letters = game.scene.desk.drawing, {c: letter for letter, c in PALETTE.items()}
    signs = "".join(letters.get(colour, ".") for colour in drawing.colours)
    return " ".join(signs[at : at + drawing.width] for at in range(0, len(signs), drawing.width))


def stroke(game, *places, button=1):
    viewport = game.node("easel").viewport
    game.drag(*(viewport.rect_of(place).center for place in places), button=button)
    game.finish_work()


@pytest.fixture
def studio(launch):
    return launch(routes.Draw(drawing_of(".... .... .... ....")))


def test_each_tool_works_by_mouse_and_is_one_step_to_undo(studio):
    steps = [rows_of(studio)]

    def expect(rows):
        assert rows_of(studio) == rows
        steps.append(rows)

    stroke(studio, (0, 0), (3, 3))
    expect("o... .o.. ..o. ...o")
    studio.click("tool/fill", f"colour/{bytes(BLUE).hex()}")
    stroke(studio, (0, 3))
    expect("obbb .obb ..ob ...o")
    stroke(studio, (0, 2), (0, 3), button=3)
    expect("ob.. .obb ..ob ...o")
    studio.click("tool/move")
    stroke(studio, (0, 0), (2, 2), (1, 0))
    expect("...o ob.. .obb ..ob")
    studio.click("tool/picker", "tool/mirror")
    stroke(studio, (0, 3))
    stroke(studio, (0, 1))
    expect(".ooo ob.. .obb ..ob")
    studio.click("width/more")
    expect(".ooo. ob... .obb. ..ob.")
    for rows in steps[-2::-1]:
        studio.click("undo")
        assert rows_of(studio) == rows
    studio.press("R", "R")
    assert rows_of(studio) == steps[2]


def test_a_held_key_draws_and_the_cursor_says_what_is_under_it(studio):
    space = studio.key_down("Space")
    studio.press("Right", "Down")
    studio.key_up(space)
    assert studio.text("cursor") == "Orange · Row 2, column 2"
    studio.press("Down", "N", "Space", "Up", "Backspace")
    assert rows_of(studio) == "oo.. .... .a.. ...."


def test_sliding_the_size_down_and_back_loses_nothing(launch):
    game = launch(routes.Draw(FOX))
    track = game.node("width").rect
    game.drag(track.midleft, (track.right + 9, track.centery))
    assert game.scene.desk.drawing == FOX.resized(10, 48)


def test_the_wheel_zooms_on_the_pointer_and_the_view_follows_the_cursor(launch):
    game = launch(routes.Draw(FOX.resized(48, 48)))
    viewport = game.node("easel").viewport
    game.move(at := viewport.rect_of((30, 30)).center)
    for _ in range(3):
        game.post(pygame.MOUSEWHEEL, y=1)
    assert viewport.place_at(at) == (30, 30)
    assert not viewport.opening.contains(viewport.rect_of((0, 1)))
    game.press("Right")
    assert viewport.opening.contains(viewport.rect_of((0, 1)))


def test_every_stroke_is_saved_and_a_blank_page_is_not(launch):
    game = launch(routes.Studio())
    game.press("G", "Esc", "G")
    assert not game.progress.drawings()
    stroke(game, (1, 1), (1, 4))
    game.press("S", "Space")
    game.click("gift/title")
    game.type("Dash")
    game.press("Esc")
    assert game.focused == "cursor"
    drawn, again = game.scene.desk.drawing, launch(routes.Studio())
    again.click("drawing/0")
    assert (again.scene.desk.drawing, again.scene.project.title.text) == (drawn, "Dash")
    assert drawn.shading[4 + 10] is Mark.CROSSED and drawn.colours[4 + 10] == ORANGE


def test_two_versions_are_both_kept_and_one_can_be_deleted(launch, tmp_path):
    game, other = launch(routes.Draw(FOX)), Saves(tmp_path / "other")
    game.saves.back_up(tmp_path / "one.kakurasu")
    other.restore(tmp_path / "one.kakurasu")
    other.catch_up()
    [(version, saved)] = other.progress.drawings()
    other.keep_work(version.work_id, replace(saved, title="Theirs"), "there", version)
    other.back_up(tmp_path / "two.kakurasu")
    other.close()
    stroke(game, (0, 9))
    game.saves.restore(tmp_path / "two.kakurasu")
    game.saves.catch_up()
    game.go(routes.Studio())
    titles = [saved.title for _, saved in game.progress.drawings()]
    assert sorted(titles) == ["", "Theirs"]
    game.click(delete := f"delete/{titles.index('Theirs')}")
    game.press("Enter")  # The safe answer is the default.
    assert len(game.progress.drawings()) == 2
    game.click(delete, "delete")
    game.saves.restore(tmp_path / "two.kakurasu")
    game.saves.catch_up()
    assert [saved.title for _, saved in game.progress.drawings()] == [""]


@pytest.mark.parametrize(
    "damage",
    [{"width": 0}, {"width": 7}, {"places": "ff" * 100}, {"palette": ("zz",)}, {"marks": "#"}],
)
def test_a_damaged_drawing_is_refused(damage):
    content = SavedDrawing(replace(FOX.saved(), **damage))
    with pytest.raises(Damaged):
        checked(Work("w", (Version("w", content, {}, 1),)))


def test_classic_weights_show_the_doubts_and_each_change_settles_them(launch):
    game = launch(routes.Draw(drawing_of("..o. ..o. oo.. ....")))
    assert game.text("verdict").startswith("Fair")
    game.click("classic", "view/shading")
    easel = game.node("easel")
    assert game.text("verdict") == "Not fair yet" and not game.node("send").on_press
    assert sorted(easel.doubts) == [0, 1, 2, 4, 5, 6, 8, 9, 10]
    assert easel.settling
    for cell in easel.settling:
        stroke(game, divmod(cell, 4))
        assert game.text("verdict").startswith("Fair")
        game.press("U")


def test_a_tier_is_granted_or_truly_refused(launch):
    game = launch(routes.Draw(FOX))
    game.click("tier/easy")
    assert [piece.tier for piece in game.scene.project.gift.picture.pieces] == [Tier.EASY]
    game.go(routes.Draw(drawing_of("o... .... .... ....")))
    game.click("tier/hard")
    assert game.text("difficulty").startswith("Easy") and "No weights" in game.text("advice")


def test_send_copies_or_saves_the_gift_and_keeps_its_title_secret(launch):
    game = launch(routes.Draw(FOX))
    for field, words in (("gift/title", "Vixen"), ("gift/message", "For you")):
        game.click(field)
        game.type(words)
    pygame.scrap.put_text("A shopping list")
    game.click("send")
    assert pygame.scrap.get_text() == "A shopping list"
    assert not game.progress.recall(GIFT_SENT, bool)
    game.press("Enter", "S")
    [file] = game.context.documents.iterdir()
    for sent in (pygame.scrap.get_text(), file.name + file.read_text()):
        [gift] = gifts_in(sent)
        assert (gift.title, gift.message, gift.picture.colours) == ("Vixen", "For you", FOX.colours)
        assert "Vixen" not in sent
    assert game.progress.recall(GIFT_SENT, bool)


def test_trying_your_own_puzzle_earns_nothing(launch):
    game = launch(routes.Draw(FOX))
    before = game.progress.items
    game.press("T")
    game.solve()
    assert game.attempt.is_solved and game.progress.items == before


def test_enlarged_pixel_art_is_taken_cell_for_cell(launch, tmp_path):
    art = Image.new("RGBA", (10, 10))
    art.putdata([(*colour, 255) if colour else (0, 0, 0, 0) for colour in FOX.colours])
    art.resize((160, 160), Image.Resampling.NEAREST).save(tmp_path / "fox.png")
    game = launch(routes.Studio())
    game.drop(tmp_path / "fox.png")
    assert not game.has("offer")
    game.press("Enter")
    assert game.scene.desk.drawing == FOX


def test_a_photograph_dropped_elsewhere_is_offered_and_cropped(launch, tmp_path):
    photo = Image.frombytes("RGB", (200, 100), Random(1).randbytes(60_000)).point(lambda v: v // 8)
    photo.paste((250, 250, 250), (90, 0, 200, 100))
    photo.save(tmp_path / "photo.png")
    game = launch()
    game.drop(tmp_path / "photo.png")
    assert game.has("offer") and game.text("subtitle").startswith("16×32")
    frame = game.node("cropper").framed
    game.drag(frame.midright, frame.center)
    assert game.text("subtitle").startswith("32×32")
    game.drag(frame.move(-5, -5).bottomright, frame.move(frame.w // 4, 0).midtop)
    assert game.node("cropper").frame.left == 75
    game.press("Ctrl+Right", *["Right"] * 3, "+", "-", "-", "G")
    drawing = game.scene.desk.drawing
    assert (drawing.height, drawing.palette) == (31, [(250, 250, 250)])


@pytest.mark.parametrize("swapped", [False, True])
def test_the_easel_puts_the_sums_where_the_settings_say(launch, monkeypatch, swapped):
    game, written = launch(routes.Draw(drawing_of("oooo o... o... o.o."))), []
    game.change_setting("swap_sides", swapped)
    game.still_picture()
    monkeypatch.setattr(Canvas, "text", lambda _, text, at, *__, **___: written.append((text, at)))
    game.post(pygame.WINDOWEXPOSED)
    game.picture()
    easel, fullest = game.node("easel").rect, str(max(game.node("easel").boards[0].puzzle.rows))
    x, _ = next(at for text, at in written if text == fullest and easel.collidepoint(at))
    assert (x > easel.centerx) == swapped
