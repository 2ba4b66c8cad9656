"""Images become drawings, and `make` turns them into boards and a gift."""

import io
import json
from random import Random

import pytest
from PIL import ExifTags, Image
from pypdf import PdfReader

from game.cli.main import status_of
from game.modes.studio.gift_code import gifts_in
from game.scenes.common import routes
from game.system.tracing import Original

COLOURS = [(20, 20, 40), (250, 250, 250), (240, 70, 80), (70, 170, 245)]


def art(width, height, colours=COLOURS):
    image = Image.new("RGBA", (width, height))
    image.putdata(Random(width).choices(colours, k=width * height))
    return image


def photograph():
    return art(9, 6).convert("RGB").resize((600, 400), Image.Resampling.BICUBIC)


def saved(image, form="PNG", **options):
    (image.convert("RGB") if form == "JPEG" else image).save(file := io.BytesIO(), form, **options)
    return file.getvalue()


def enlarged(image, times):
    size = round(image.width * times), round(image.height * times)
    return image.resize(size, Image.Resampling.NEAREST)


def pixels(image):
    return [image.getpixel((x, y)) for y in range(image.height) for x in range(image.width)]


@pytest.fixture
def make(run, tmp_path):
    def make(data, *flags):
        (tmp_path / "image").write_bytes(data)
        return run("make", tmp_path / "image", *flags)

    return make


def objects(out):
    return [json.loads(line) for line in out.splitlines()]


@pytest.mark.parametrize("times", [1, 4, 7.3, 100])
def test_pixel_art_is_taken_cell_for_cell(times):
    image = art(17, 13, [*COLOURS, (9, 9, 9, 0), (200, 0, 0, 0)])
    expected = tuple(pixel[:3] if pixel[3] else None for pixel in pixels(image))
    assert Original(saved(enlarged(image, times))).pixel_art == (17, expected)


def test_one_small_detail_is_not_lost_to_a_coarser_grid():
    image = enlarged(art(8, 8), 2)
    image.putpixel((5, 5), (0, 255, 0))
    assert Original(saved(enlarged(image, 10))).pixel_art.width == 16


@pytest.mark.parametrize("times", [9.6, 16])
def test_pixel_art_survives_a_jpeg(times):
    image = art(14, 11)
    width, colours = Original(saved(enlarged(image, times), "JPEG", quality=85)).pixel_art
    assert width == 14
    assert len(set(zip(colours, pixels(image), strict=True))) == len(set(colours)) == len(COLOURS)


def test_a_clear_sky_is_not_taken_for_pixel_art():
    assert Original(saved(Image.linear_gradient("L"))).pixel_art is None


def test_a_photograph_is_turned_cropped_and_reduced():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    original = Original(saved(photograph(), "JPEG", exif=exif))
    assert original.pixel_art is None
    width, colours = original.traced(30)
    assert (width, len(colours)) == (20, 600) and 8 < len(set(colours)) <= 28
    width, colours = original.traced(16, (0, 0, 1, 1 / 3))
    assert (width, len(colours)) == (16, 128)


@pytest.mark.parametrize("light", [(255, 255, 255), (0, 0, 0, 0)])
def test_the_boards_cover_the_image_and_shade_its_darker_colour(make, light):
    image = art(21, 14, [(90, 30, 30), light])
    status, out, _ = make(saved(image), "--json", "--title", "Fox", "--message", "Für dich")
    boards = objects(out)
    shaded = {
        (board["left"] + x, board["top"] + y): sign == "#"
        for board in boards
        for y, row in enumerate(board["solution"])
        for x, sign in enumerate(row)
    }
    assert status == 0 and len(shaded) == 21 * 14
    assert all(is_shaded == (image.getpixel(at)[0] == 90) for at, is_shaded in shaded.items())
    assert ["gift" in board for board in boards] == [True] + [False] * 5
    (gift,) = gifts_in(boards[0]["gift"])
    assert (gift.title, gift.message) == ("Fox", "Für dich")


@pytest.mark.parametrize("flags", [(), ("--json",), ("--steps",)])
def test_its_output_pipes_into_solve(make, run, flags):
    data = saved(photograph())
    codes = [board["code"] for board in objects(make(data, "--size", 18, "--json")[1])]
    status, out, _ = run("solve", "-", "--json", stdin=make(data, "--size", 18, *flags)[1])
    assert status == 0 and [board["code"] for board in objects(out)] == codes


def test_a_gift_gives_its_boards_and_keeps_its_secrets(make, run, tmp_path):
    made = objects(make(saved(art(16, 9)), "--json", "--title", "Fox", "--message", "Psst")[1])
    code, pdf = made[0]["gift"], tmp_path / "gift.pdf"
    status, out, _ = run("solve", "-", "--json", stdin=f"> For you: {code[:50]}\n> {code[50:]} Bye")
    assert status == 0 and [each["code"] for each in objects(out)] == [b["code"] for b in made]
    assert run("print", code, "--output", pdf)[:2] == (0, f"Wrote 4 puzzles to {pdf}\n")
    shown = run("solve", code)[1] + PdfReader(pdf).pages[0].extract_text()
    assert "Fox" not in shown and "Psst" not in shown
    status, out, errors = run("solve", code[:-1])
    assert (status, out) == (2, "") and "cut short" in errors


def test_it_says_when_the_difficulty_was_not_reached(make):
    status, out, errors = make(saved(art(4, 4, COLOURS[:2])), "--difficulty", "hard", "--json")
    assert status == 0 and f"so it is {objects(out)[0]['difficulty'].title()}" in errors


@pytest.mark.parametrize("size", [(1, 1), (2, 48), (3000, 2), (60, 60)])
def test_a_plain_image_of_any_shape_is_made(make, size):
    assert make(saved(Image.new("L", size)))[0] == make(saved(art(*size)), "--size", 5)[0] == 0


@pytest.mark.parametrize(
    ("data", "flags", "cause"),
    [
        (b"words", (), "not a PNG or a JPEG"),
        (saved(art(40, 40))[:200], (), "damaged"),
        (b"", ("--size", 49), "4 to 48"),
        (b"", ("--title", "x" * 61), "60 characters"),
    ],
    ids=["text", "damaged", "size", "title"],
)
def test_bad_input_is_refused_with_its_cause(make, data, flags, cause):
    status, out, errors = make(data, *flags)
    assert (status, out) == (2, "") and cause in errors


def test_a_closed_standard_input_is_refused_as_no_picture(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", None)
    assert status_of(["make", "-"]) == 2
    assert "This is not a PNG or a JPEG." in capsys.readouterr().err


def test_the_maker_sets_no_best_time_on_what_make_made(make, launch):
    _, out, _ = make(saved(art(5, 5, COLOURS[:2])))
    game = launch(routes.Home())
    game.paste(out.splitlines()[-1])
    game.solve()
    (figures,) = game.progress.stats.kinds
    assert figures.solved == 1 and figures.best_seconds is None
