"""Each sum and each weight stands beside its own line, on the screen and on paper."""

from io import BytesIO
from itertools import combinations, product

import pygame
import pytest
from pygame import Rect
from pypdf import PdfReader

from engine.formats.notation import code_of
from engine.rules.solve import Count, Status
from game.modes.verdict import Verdict
from game.system.paper.sheets import Sheet, SheetOptions, sheets_pdf
from game.ui.board.geometry import geometry_for
from game.ui.paint import fonts
from game.ui.paint.canvas import Canvas
from game.ui.paint.fonts import Boldness
from game.ui.paint.theme import THEMES
from twists import RULERS, open_twist, twist


def numbers_around(texts, grid, rows, columns):
    """Sort (text, x, y) by the side of the grid and the line that each stands beside."""
    left, top, right, bottom = grid
    sides = {
        side: [None] * n for side, n in zip("WENS", (rows, rows, columns, columns), strict=True)
    }
    for text, x, y in texts:
        if not text.removeprefix("−").isdigit() or (left < x < right) == (top < y < bottom):
            continue
        if top < y < bottom:
            side, place = "W" if x < left else "E", (y - top) / (bottom - top) * rows
        else:
            side, place = "N" if y < top else "S", (x - left) / (right - left) * columns
        assert sides[side][int(place)] is None
        sides[side][int(place)] = int(text.replace("−", "-"))
    return {side: tuple(numbers) for side, numbers in sides.items()}


def expected_sides(name, swap):
    (across, down), puzzle = RULERS[name], twist(name).puzzle
    order = "ESWN" if swap else "WNES"
    return dict(zip(order, (puzzle.rows, puzzle.cols, down, across), strict=True))


def painted_by(game, monkeypatch, id):
    """Return each text that a node and those in it paint, with its middle and its rectangle."""
    painted, layout = [], game.layout

    def record(is_turned):
        def paint(canvas, text, at, size, colour, weight=Boldness.BOLD):
            box = (fonts.width_of(text, size, weight), size * fonts.CAP_HEIGHT)
            painted.append((text, Rect((0, 0), box[::-1] if is_turned else box).move_to(center=at)))

        return paint

    with monkeypatch.context() as patch:
        patch.setattr(Canvas, "text", record(False))
        patch.setattr(Canvas, "text_upwards", record(True))
        canvas = Canvas(THEMES["dark"], layout.metrics, game.scene.motion, layout.root.rect)
        for node in game.node(id).walk():
            node.paint(canvas)
    return painted


@pytest.mark.parametrize("name", ["classic", "shuffled", "minus", "widest"])
def test_the_screen_paints_each_weight_and_sum_beside_its_line(launch, monkeypatch, name):
    game, (across, down) = open_twist(launch, name), RULERS[name]
    for swap, size in product((False, True), ((600, 480), (1280, 800))):
        game.change_setting("swap_sides", swap)
        game.resize(size)
        grid = game.node("cell/0").rect.union(game.node(f"cell/{len(game.marks) - 1}").rect)
        texts = [(text, *rect.center) for text, rect in painted_by(game, monkeypatch, "board")]
        found = numbers_around(texts, (*grid.topleft, *grid.bottomright), len(down), len(across))
        assert found == expected_sides(name, swap)


@pytest.mark.parametrize("name", ["primes", "minus", "widest", "narrow"])
def test_every_number_of_a_twist_stays_in_its_place(launch, monkeypatch, name):
    game = open_twist(launch, name)
    game.tap(0, len(game.marks) - 1)  # so that some gauges say what is to go
    for size in ((600, 480), (600, 1000), (1280, 800), (3840, 2160)):
        game.resize(size)
        for node in game.node("board").children:
            rects = [rect for _, rect in painted_by(game, monkeypatch, node.id)]
            assert all(map(node.rect.inflate(2, 2).contains, rects)), (size, node.id)
            assert not any(a.colliderect(b.inflate(-2, -2)) for a, b in combinations(rects, 2))


@pytest.mark.parametrize("name", RULERS)
def test_a_twists_parts_fit_their_room_and_do_not_touch(name):
    puzzle = twist(name).puzzle
    rooms = ((Rect(8, 54, 340, 330), 1.02), (Rect(28, 76, 1900, 1700), 2.7))
    for (room, scale), swap in product(rooms, (False, True)):
        geometry, lines = geometry_for(room, puzzle, scale, swap), puzzle.lines
        parts = [geometry.plate, *map(geometry.sum, lines), *map(geometry.weight, lines)]
        assert all(map(room.contains, parts))
        assert not any(one.colliderect(other) for one, other in combinations(parts, 2))


def test_only_a_twists_weights_stand_on_keys_and_minus_keys_are_square(launch):
    def lit_spots(game, id):
        game.change_setting("theme", "contrast")
        key = game.node(id).rect
        grey = pygame.transform.grayscale(game.still_picture())
        corner, side = key.move(3, 3).topleft, key.move(0, -1).midleft
        return [grey.get_at(spot).r > 99 for spot in (corner, side)]

    assert lit_spots(open_twist(launch, "classic"), "weight/c2") == [False, False]
    game = open_twist(launch, "minus")
    assert lit_spots(game, "weight/c3") == [False, True]
    assert lit_spots(game, "weight/c2") == [True, True]


def printed_page(*names, **options):
    attempts = map(twist, names)
    sheets = [Sheet(Verdict(a.puzzle, Count(Status.UNIQUE, (a.solution,)))) for a in attempts]
    return PdfReader(BytesIO(sheets_pdf(sheets, SheetOptions(**options)))).pages[0]


def drawn_on(page):
    """Return each (text, x, y, size) and the grid's border, measured downwards from the top."""
    texts, borders, size = [], [], 0

    def placed(x, y, matrix):
        a, b, c, d, e, f = matrix
        return a * x + c * y + e, -(b * x + d * y + f)

    def visit(operator, operands, matrix, text_matrix):
        nonlocal size
        if operator == b"Tf":
            size = float(operands[1])
        elif operator == b"re":
            x, y, width, height = map(float, operands)
            borders.append((*placed(x, y + height, matrix), *placed(x + width, y, matrix)))
        elif operator == b"Tj":
            text = "".join(chr(code) if code > 31 else "−" for code in operands[0])
            middle = text_matrix[4] + 0.3 * size * len(text), text_matrix[5] + 0.35 * size
            texts.append((text, *placed(*middle, matrix), size))

    page.extract_text(visitor_operand_before=visit)
    return texts, borders[-1]


@pytest.mark.parametrize("swap", [False, True])
@pytest.mark.parametrize("name", ["classic", "shuffled", "minus", "widest"])
def test_the_pdf_prints_each_weight_and_sum_beside_its_line(name, swap):
    (across, down), (texts, grid) = RULERS[name], drawn_on(printed_page(name, swap_sides=swap))
    found = numbers_around([text[:3] for text in texts], grid, len(down), len(across))
    assert found == expected_sides(name, swap)


def test_the_pdf_uses_a_real_minus_and_rules_that_are_true():
    classic, odd, mixed = (
        " ".join(printed_page(*names).extract_text().split())
        for names in (["classic"], ["odd"], ["classic", "minus"])
    )
    assert "column number" in classic and "column number" not in odd + mixed
    assert "−5" in mixed and "negative" in mixed and "negative" not in classic + odd


@pytest.mark.parametrize("name", ["minus", "primes", "widest"])
def test_a_long_code_is_printed_legibly_and_copies_whole(name):
    page, code = printed_page(name, per_page=6), code_of(twist(name).puzzle)
    lines = [(text, size) for text, *_, size in drawn_on(page)[0] if "." in text and text in code]
    assert "".join(text for text, _ in lines) == code and min(size for _, size in lines) >= 6
    assert f"/ActualText ({code})".encode() in page.get_contents().get_data()
