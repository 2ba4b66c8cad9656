"""Test the image reader on boards in the game's own typeface. The benchmark tries others."""

import io
import json
import shutil
import struct
import subprocess
import sys
import zlib
from itertools import product
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw

from conftest import HARD, ROOT
from digits.boards import TUNED_ON, a_shot, a_twist
from digits.samples import font_at
from digits.typefaces import our_own
from engine.core.network import Stopped
from engine.formats.codes import puzzle_of
from engine.formats.fields import Cause, Doubt, ReadError
from engine.formats.images.blobs import find_blobs
from engine.formats.images.checking import SeenSum, checked
from engine.formats.notation import code_of, line_id
from engine.rules.solve import Count, Status
from gallery_opening import screenshot_of
from game.cli.main import status_of
from game.system.contents import ImageData, read_file, read_stream, readings_in

THINNED, MISTYPED = "r13.x.14.0.x.10-c3.6.8.15.8.14", "r6.10.10.8.5-c7.6.10.6.9"
FIVE, SIX = (1, 2, 3, 4, 5), (1, 2, 3, 4, 5, 6)


def read(picture, kind="PNG", **options):
    picture.save(file := io.BytesIO(), kind, **options)
    return readings_in(read_stream(io.BytesIO(file.getvalue())))


def sure_codes(readings):
    return [code_of(reading.puzzle) for reading in readings if not reading.doubt]


def sums_of(puzzle):
    return list(puzzle.rows), list(puzzle.cols)


def refusal(reading):
    with pytest.raises(ReadError) as error:
        reading()
    return error.value.cause


@pytest.fixture
def picture(tmp_path):
    return Image.open(screenshot_of(HARD, [0, 6], tmp_path / "hard.png"))


@pytest.mark.parametrize("seed", range(16))
def test_a_rendered_board_is_read_with_its_shading(seed):
    shot = a_shot(Random(seed), TUNED_ON, [our_own()])
    (reading,) = read(shot.picture, compress_level=0)
    assert (reading.puzzle, reading.doubt) == (shot.puzzle, None)
    assert list(reading.sight.shaded) == shot.shaded


@pytest.mark.parametrize("seed", range(14))
def test_a_rendered_twist_is_read_with_its_weights_and_shading(seed):
    rng = Random(seed)
    shot = a_shot(rng, TUNED_ON, [our_own()], of=a_twist(rng))
    (reading,) = read(shot.picture, compress_level=0)
    assert (reading.puzzle, reading.doubt) == (shot.puzzle, None)
    assert list(reading.sight.shaded) == shot.shaded


@pytest.mark.parametrize(
    "code",
    [
        "h5.2.6.1.12-v11.8.3.6.1-a1.2.3.4.5-d5.4.3.2.1",
        "h18.10.7.16.10-v15.13.5.17.10-a2.3.4.5.6-d2.3.4.5.6",
        "h3.1.m6.m1.m1-v7.4.7.m5.4-a1.m2.3.4.m5-dm1.2.3.m4.5",
        "h6.10.14.8.9-v7.6.10.6.12-a1.2.3.4.9-d1.2.3.4.9",
    ],
)
def test_weights_that_nearly_count_are_read_as_they_are(code, tmp_path):
    (reading,) = readings_in(read_file(screenshot_of(code, [], tmp_path / "a.png")))
    assert (reading.puzzle, reading.doubt) == (puzzle_of(code), None)


def test_a_twist_whose_sums_would_make_a_classic_puzzle_is_refused(tmp_path):
    path = screenshot_of("h6.10.10.8.5-v7.6.10.6.8-a1.3.5.7.9-d1.3.5.7.9", [], tmp_path / "a.png")
    assert refusal(lambda: readings_in(read_file(path))) is Cause.UNREAD_WEIGHTS


def test_weights_too_small_to_read_are_not_taken_for_classic_ones():
    image, puzzle = Image.new("L", (450, 450), 255), puzzle_of(THINNED)
    pen, font = ImageDraw.Draw(image), font_at(our_own()[0], 22)
    for x, y in product(range(75, 375, 50), repeat=2):
        pen.rectangle((x, y, x + 50, y + 50), outline=0)
    for along, row, col in zip(range(100, 400, 50), puzzle.rows, puzzle.cols, strict=True):
        pen.text((400, along), "" if row is None else str(row), 0, font, "mm")
        pen.text((along, 400), str(col), 0, font, "mm")
    assert sure_codes(read(image)) == [THINNED]
    for along, weight in zip(range(100, 400, 50), "416253", strict=True):
        pen.text((along, 50), weight, 0, font_at(our_own()[0], 4), "mm")
    assert not sure_codes(read(image))


def test_the_published_screenshots(published):
    for name, sums in json.loads((published / "pictures" / "expected.json").read_text()).items():
        (reading,) = readings_in(read_file(published / "pictures" / name))
        assert sums_of(reading.puzzle) == (sums["rows"], sums["cols"]) and not reading.doubt


def test_a_photograph_is_read_though_askew_unevenly_lit_and_on_its_side(picture):
    large = picture.resize((3 * picture.width, 3 * picture.height), Image.Resampling.BICUBIC)
    pixels = np.asarray(large.rotate(2, Image.Resampling.BICUBIC, fillcolor="#eee"))
    light = np.linspace(0.55, 0.95, pixels.shape[1])[:, None]
    noise = np.random.default_rng(0).normal(0, 3, pixels.shape)
    photograph = Image.fromarray((pixels * light + noise).clip(0, 255).astype(np.uint8))
    exif = Image.Exif()
    exif[0x0112] = 6  # the camera was held upright
    assert sure_codes(read(photograph.rotate(90, expand=True), "JPEG", exif=exif)) == [HARD]


@pytest.mark.parametrize("mode", ["L", "P", "I;16", "clear"])
def test_any_kind_of_png(picture, mode):
    grey = np.asarray(picture.convert("L"))
    if mode == "clear":
        picture = Image.fromarray(np.dstack([0 * grey, 255 - grey]))
    else:
        picture = (
            Image.fromarray(grey * np.uint16(257)) if mode == "I;16" else picture.convert(mode)
        )
    assert sure_codes(read(picture)) == [HARD]


def test_a_page_of_our_own_gives_its_boards_in_reading_order(tmp_path):
    if not shutil.which("pdftoppm"):
        pytest.skip("needs pdftoppm")
    codes = [HARD, THINNED, "r13.12.9.19-c7.1.9.6.10.5", "r7.6.10.6.8-c6.10.10.8.5"]
    status_of(["print", *codes, "--output", str(tmp_path / "page.pdf")])
    subprocess.run(["pdftoppm", "-r", "72", "-png", "page.pdf", "page"], cwd=tmp_path, check=True)
    assert sure_codes(readings_in(read_file(tmp_path / "page-1.png"))) == codes


def test_every_board_in_a_picture_is_read(picture):
    page = Image.new("RGB", (2 * picture.width, picture.height))
    page.paste(picture)
    page.paste(picture, (picture.width, 0))
    assert sure_codes(read(page)) == [HARD, HARD]


def test_sums_that_do_not_balance_are_doubted_and_the_suspect_is_named(tmp_path):
    (reading,) = readings_in(read_file(screenshot_of(MISTYPED, [], tmp_path / "a.png")))
    assert (code_of(reading.puzzle), reading.doubt) == (MISTYPED, Doubt.UNBALANCED)
    assert "c5" in map(line_id, reading.sight.doubtful)


def seen(code, **changes):
    """Each sum as clearly read, but for those given by line, with their chances."""
    puzzle = puzzle_of(code)
    return [
        changes.get(line_id(line), SeenSum([(puzzle.sum_of(line), 1)], True))
        for line in puzzle.lines
    ]


def test_the_checksum_settles_a_digit_that_could_be_either():
    assert checked(seen(HARD, c5=SeenSum([(3, 0.7), (8, 0.3)], True)), FIVE, FIVE, True) == (
        puzzle_of(HARD),
        None,
        (),
    )
    assert checked(seen(HARD, c5=SeenSum([(3, 0.999), (8, 0.001)], True)), FIVE, FIVE, True).doubt


@pytest.mark.parametrize(
    ("sums", "doubt", "lines"),
    [
        (seen(THINNED, r2=SeenSum([(None, 1)], False)), Doubt.UNCLEAR, ["r2"]),
        (seen(THINNED, c1=SeenSum([(3, 0.8), (8, 0.2)], True)), Doubt.UNCLEAR, ["c1"]),
        (seen("r13.x.14.0.x.10-c3.6.8.15.8.4"), Doubt.UNSOLVABLE, []),
        (seen("r1.x.0.0.0.0-c1.x.x.0.0.0"), Doubt.OVERLOOKED, ["r2", "c2", "c3"]),
        (seen("r2.0.0.0.0.0-c2.0.0.0.0.0"), Doubt.UNSOLVABLE, []),
    ],
)
def test_what_cannot_be_shown_right_is_doubted(sums, doubt, lines):
    found = checked(sums, SIX, SIX, True)
    assert (found.doubt, [*map(line_id, found.doubtful)]) == (doubt, lines)


def test_two_shaky_sums_that_balance_need_a_solution_to_be_found(monkeypatch):
    unknown = Count(Status.UNKNOWN)
    monkeypatch.setattr("engine.formats.images.checking.count_solutions", lambda *_: unknown)
    mended, faint = SeenSum([(3, 0.7), (8, 0.3)], True), SeenSum([(6, 0.4)], True)
    assert not checked(seen(HARD, r1=faint), FIVE, FIVE, True).doubt
    assert checked(seen(HARD, r1=faint, c2=faint), FIVE, FIVE, True).doubt
    assert checked(seen(HARD, r1=faint, c5=mended), FIVE, FIVE, True).doubt


def test_among_many_shaky_sums_one_reading_that_balances_proves_nothing():
    sums = seen(HARD, c5=SeenSum([(3, 0.5), (8, 0.4)], True), r1=SeenSum([(6, 0.5)], True))
    assert not checked(sums, FIVE, FIVE, True).doubt
    sums[1] = SeenSum([(10, 0.5)], True)
    assert checked(sums, FIVE, FIVE, True).doubt


def test_sums_that_are_struck_through_are_read():
    picture = Image.new("L", (400, 400), 255)
    pen, font = ImageDraw.Draw(picture), font_at(our_own()[0], 26)
    for index, sums in enumerate(zip(*sums_of(puzzle_of(HARD)), strict=True)):
        along = 100 + 50 * index
        for weight_at, at, total in zip(
            [(50, along), (along, 50)], [(350, along), (along, 350)], sums, strict=True
        ):
            pen.text(weight_at, str(index + 1), 0, font, "mm")
            pen.text(at, str(total), 0, font, "mm")
            left, top, right, bottom = pen.textbbox(at, str(total), font, "mm")
            pen.line([left - 3, (top + bottom) / 2, right + 3, (top + bottom) / 2], 0, 2)
    assert sure_codes(read(picture)) == [HARD]


def spreadsheet_of(code):
    """Wide cells that run on past the board, numbered rows, and no weights."""
    picture = Image.new("L", (700, 400), 255)
    pen, font = ImageDraw.Draw(picture), font_at(our_own()[0], 16)
    rows, cols = sums_of(puzzle_of(code))
    for index in range(14):
        pen.line([0, 28 * index, 700, 28 * index], 200)
        pen.line([64 * index, 0, 64 * index, 400], 200)
        pen.text((32, 14 + 28 * index), str(index + 1), 0, font, "mm")
    for index in range(5):
        pen.text((160, 98 + 28 * index), str(rows[index]), 0, font, "mm")
        pen.text((224 + 64 * index, 70), str(cols[index]), 0, font, "mm")
    return picture


def test_sums_in_a_spreadsheet_are_a_board_if_they_balance():
    assert sure_codes(read(spreadsheet_of(HARD))) == [HARD]
    assert refusal(lambda: read(spreadsheet_of(MISTYPED))) is Cause.NO_DIAGRAM


def test_weights_with_a_slip_in_them_are_not_sums():
    picture = Image.new("L", (450, 450), 255)
    pen, font = ImageDraw.Draw(picture), font_at(our_own()[0], 22)
    for index, weight in enumerate("1234667"):
        pen.text((50, 100 + 50 * index), weight, 0, font, "mm")
        pen.text((100 + 50 * index, 50), weight, 0, font, "mm")
        for top in range(75, 425, 50):
            pen.rectangle((75 + 50 * index, top, 125 + 50 * index, top + 50), outline=0)
    assert refusal(lambda: read(picture)) is Cause.NO_DIAGRAM


def test_grain_is_passed_over_but_not_a_board_amid_it(picture):
    grain = np.random.default_rng(0).integers(0, 256, (1000, 1000), np.uint8)
    assert not len(find_blobs(grain, [0.5]))
    page = Image.fromarray(grain).convert("RGB")
    page.paste(picture, (110, 110))
    assert sure_codes(read(page, compress_level=0)) == [HARD]


def test_coarse_noise_gets_one_look_and_a_grainy_photograph_gets_more(picture):
    rng, looks = np.random.default_rng(0), []
    noise = rng.integers(0, 256, (200, 200, 3), np.uint8).repeat(4, 0).repeat(4, 1)
    pasted = ImageData(Image.fromarray(noise).convert("RGBA").tobytes(), (800, 800))
    assert (
        refusal(lambda: readings_in(pasted, looks.append)) is Cause.NO_DIAGRAM and len(looks) == 1
    )
    grey = np.asarray(picture.convert("L").resize((1200, 1200), Image.Resampling.BICUBIC))
    grainy = (0.6 * grey + 40 + rng.normal(0, 20, grey.shape)).clip(0, 255).astype(np.uint8)
    pasted = ImageData(Image.fromarray(grainy).convert("RGBA").tobytes(), grainy.shape)
    assert sure_codes(readings_in(pasted, looks.append)) == [HARD] and len(looks) > 2


def test_a_blotted_sum_is_not_taken_for_a_missing_one(picture):
    pitch = picture.width / 8
    ImageDraw.Draw(picture).regular_polygon((7 * pitch, 3 * pitch, 0.4 * pitch), 3, fill="black")
    (reading,) = read(picture)
    assert reading.doubt and "r2" in map(line_id, reading.sight.doubtful)


@pytest.mark.parametrize(
    ("shaded", "so_far"), [([], "r0.0.0.0.0-c0.0.0.0.0"), ([0, 6], "r1.2.0.0.0-c1.2.0.0.0")]
)
def test_running_totals_beside_the_sums_are_not_the_puzzle(shaded, so_far):
    picture = Image.new("L", (450, 450), 255)
    pen, font = ImageDraw.Draw(picture), font_at(our_own()[0], 22)
    for cell in range(25):
        x, y = 75 + cell % 5 * 50, 75 + cell // 5 * 50
        pen.rectangle((x, y, x + 50, y + 50), 0 if cell in shaded else None, 128)
    for place, (rows, cols) in {
        50: [range(1, 6)] * 2,
        350: sums_of(puzzle_of(so_far)),
        400: sums_of(puzzle_of(HARD)),
    }.items():
        for index in range(5):
            pen.text((place, 100 + 50 * index), str(rows[index]), 0, font, "mm")
            pen.text((100 + 50 * index, place), str(cols[index]), 0, font, "mm")
    assert sure_codes(read(picture)) == [HARD]


def test_blobs_are_the_connected_pieces_of_ink():
    grey = np.full((30, 40), 255, np.uint8)
    grey[5:20, 5:7] = grey[5:20, 12:14] = grey[18:20, 5:14] = 0  # a U
    grey[range(8, 16), range(22, 30)] = 0  # joined only at the corners
    dark = [blob[:4] for blob in find_blobs(grey, [0.5]).tolist() if blob[4]]
    assert dark == [[5, 5, 14, 20], [22, 8, 30, 16]]


def test_pictures_with_no_puzzle():
    calendar = Image.new("RGB", (400, 300), "white")
    pen, font = ImageDraw.Draw(calendar), font_at(our_own()[0], 20)
    for day in range(31):
        x, y = 25 + day % 7 * 50, 25 + day // 7 * 50
        pen.rectangle((x, y, x + 50, y + 50), outline="black")
        pen.text((x + 25, y + 25), str(day + 1), "black", font, "mm")
    noise = Image.fromarray(np.random.default_rng(0).integers(0, 255, (90, 90), np.uint8))
    for empty in (calendar, noise, Image.new("L", (1, 1)), Image.new("L", (300, 200))):
        assert refusal(lambda: read(empty)) is Cause.NO_DIAGRAM  # noqa: B023  (called at once)


@pytest.mark.parametrize("side", [8100, 60_000])
def test_a_huge_picture_is_refused_by_its_header(side):
    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0)
    data = b"\x89PNG\r\n\x1a\n\0\0\0\r" + header + struct.pack(">I", zlib.crc32(header))
    assert refusal(lambda: readings_in(ImageData(data + b"\0\0\0\0IDAT"))) is Cause.HUGE_IMAGE


def test_a_picture_cut_short(picture, tmp_path):
    data = (tmp_path / "hard.png").read_bytes()
    assert refusal(lambda: readings_in(ImageData(data[:900]))) is Cause.BROKEN_IMAGE


def test_reading_a_picture_can_be_stopped(picture, tmp_path):
    def stop(share):
        raise Stopped

    with pytest.raises(Stopped):
        readings_in(read_file(tmp_path / "hard.png"), stop)


@pytest.mark.parametrize("command", ["solve", "print", "play"])
def test_the_commands_name_a_doubt_and_exit_2(command, tmp_path, capsys):
    path, output = screenshot_of(MISTYPED, [], tmp_path / "a.png"), tmp_path / "a.pdf"
    assert status_of([command, str(path), *[f"--output={output}"] * (command == "print")]) == 2
    out, err = capsys.readouterr()
    assert not out and not output.exists() and err.count("\n") == 1
    assert "do not balance" in err and "column 5" in err and MISTYPED in err


def test_solve_takes_a_picture_whatever_its_name(picture, tmp_path, capsys):
    picture.save(tmp_path / "puzzle.txt", "JPEG")
    assert status_of(["solve", str(tmp_path / "puzzle.txt"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["code"] == HARD


def test_solving_text_imports_neither_numpy_nor_pillow():
    script = f"import sys, game.cli.main as m; m.main(['solve', '{HARD}']); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, check=True)
    assert not {b"numpy", b"PIL"} & set(done.stdout.split())


def test_an_image_of_a_twist_is_dropped_and_played_with_its_weights(home, tmp_path):
    code = "h3.1.m6.m1.m1-v7.4.7.m5.4-a1.m2.3.4.m5-dm1.2.3.m4.5"
    home.drop(screenshot_of(code, [], tmp_path / "twist.png"))
    home.press("Enter")
    assert code_of(home.attempt.puzzle) == code
