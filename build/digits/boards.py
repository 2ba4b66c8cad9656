"""Draw screenshots of boards as other programs might, to try the image reader on."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw

from digits.samples import font_at, spoilt
from engine.core.network import after_guesses
from engine.rules.puzzle import Cell, Mark, Marks, Puzzle, cells_with
from engine.rules.rulers import MINUS_COUNTS, TWISTS, Ruler, Twist, rising_weights
from engine.rules.solve import count_solutions


class Palette(NamedTuple):
    """A palette holds the colours of one imagined program."""

    page: str
    cell: str
    line: str
    shade: str
    weight: str
    sums: tuple[str, ...]  # a sum's colour may tell its state
    badge: str


class Styles(NamedTuple):
    """Styles are the colours, the kinds of cell and the badges behind sums to choose among."""

    palettes: Sequence[Palette]
    cells: Sequence[str]
    badges: Sequence[str]


TUNED_ON = Styles(
    [
        Palette("white", "white", "black", "black", "#888", ("black",), "#e4e4e4"),
        Palette("#f3efe4", "#fff", "#555", "#264a8a", "#a09880", ("#222", "#c22", "#181"), "#fff"),
        Palette("#1e1e24", "#33333d", "#777", "#f0c850", "#8a8a99", ("#eee", "#5d8"), "#3a3a55"),
        Palette("#103048", "#dde6ee", "#456", "#111", "#9fc0d8", ("#ffd166", "#f77"), "#06202f"),
    ],
    ("ruled", "tiles", "thick"),
    ("plain", "plain", "disc", "table"),
)
KEPT_APART = Styles(
    [
        Palette("#fafafa", "#ccc", "#333", "#222", "#999", ("#3355bb",), "#dde6ff"),
        Palette(
            "#fdf6e3", "#eee8d5", "#93a1a1", "#268bd2", "#839496", ("#073642", "#dc322f"), "#fff"
        ),
        Palette("#e8f5e9", "#fff", "#2e7d32", "#1b5e20", "#6b8e6b", ("#000", "#8e24aa"), "#c8e6c9"),
        Palette("#ffe4ec", "#fff8fa", "#d48", "#a03", "#b67", ("#402", "#067"), "#ffc4d6"),
        Palette("#000", "#111", "#0a0", "#0e0", "#080", ("#0f0", "#ff0"), "#020"),
        Palette(
            "#282a36", "#44475a", "#6272a4", "#bd93f9", "#7282b4", ("#f8f8f2", "#f55"), "#191a21"
        ),
        Palette(
            "#5d4037", "#d7b98e", "#3e2723", "#3e2723", "#d7ccc8", ("#fff", "#ffca28"), "#3e2723"
        ),
    ],
    ("framed", "rounded", "bevelled", "chequered", "round"),
    ("plain", "plain", "boxed", "pill", "underlined"),
)
_CHATTER = "New puzzle|Undo|Check|Level 12|Time 03:41|Score 1250|1 2 3 Next|7 x 7 Hard|Help|2026"


class Shot(NamedTuple):
    """A shot is a drawn screenshot, with the puzzle and the shaded cells that it shows."""

    picture: Image.Image
    puzzle: Puzzle
    shaded: list[Cell]


def a_shot(
    rng: Random,
    styles: Styles,
    families: Sequence[Sequence[Path]],
    screen: tuple[int, int] | None = None,
    of: tuple[Puzzle, list[Cell]] | None = None,
) -> Shot:
    """Draw a puzzle, by default a random classic one, alone or amid a page, and spoil the image.

    Given a screen's size, the page fills that and is not scaled.
    """
    puzzle, shaded = of or _a_puzzle(rng)
    palette, family = rng.choice(styles.palettes), rng.choice(families)
    pitch = rng.randint(32, min(80, 980 // (puzzle.height + 3)))
    size = (puzzle.width + 3) * pitch, (puzzle.height + 3) * pitch
    # Drawn at twice the size, since Pillow's shapes have jagged edges.
    board = Image.new("RGB", (2 * size[0], 2 * size[1]), palette.page)
    pen = ImageDraw.Draw(board)
    _draw_cells(pen, rng, puzzle, shaded, 2 * pitch, palette, rng.choice(styles.cells))
    _draw_numbers(pen, rng, puzzle, 2 * pitch, palette, rng.choice(styles.badges), family)
    page = board.reduce(2)
    if screen or rng.random() < 0.6:
        room = screen or (size[0] + rng.randint(200, 800), size[1] + rng.randint(60, 300))
        page = _amid_a_page(page, room, rng, palette, rng.choice(rng.choice(families)))
    scale = 1 if screen else rng.choice([1, rng.uniform(0.75, 1), rng.uniform(1, 1.6)])
    return Shot(spoilt(page, scale, rng), puzzle, shaded)


def _a_puzzle(rng: Random) -> tuple[Puzzle, list[Cell]]:
    """Return a classic puzzle from 4×4 to 16×16, and some shaded cells."""
    height = rng.randint(4, 16)
    width = height if rng.random() < 0.85 else rng.randint(4, 16)
    share, played = rng.uniform(0.3, 0.65), rng.choice([0, 0.3, 0.7])
    marks = [Mark.SHADED if rng.random() < share else Mark.CROSSED for _ in range(height * width)]
    return _played(rng, Puzzle.from_shading(marks, width), tuple(marks), played)


def _played(rng: Random, puzzle: Puzzle, marks: Marks, played: float) -> tuple[Puzzle, list[Cell]]:
    """Perhaps leave out a few sums that can be spared, and shade that share of the solution."""
    for line in rng.sample(puzzle.lines, rng.choice([0, 0, 3])):
        if count_solutions(puzzle.without([line]), after_guesses(10)).solution:
            puzzle = puzzle.without([line])
    return puzzle, [cell for cell in cells_with(marks, Mark.SHADED) if rng.random() < played]


def a_twist(rng: Random) -> tuple[Puzzle, list[Cell]]:
    """Return a puzzle of any twist, or one that counts from the bottom, and some shaded cells."""
    side, twist = rng.randint(5, 9), rng.choice([*TWISTS, Twist.CLASSIC])
    across, down = (_a_ruler(rng, twist, side) for _ in range(2))
    marks = tuple(rng.choices([Mark.SHADED, Mark.CROSSED], k=side * side))
    puzzle = Puzzle.from_shading(
        marks, side, across, down[::-1] if twist is Twist.CLASSIC else down
    )
    return _played(rng, puzzle, marks, rng.choice([0, 0.3, 0.7]))


def _a_ruler(rng: Random, twist: Twist, side: int) -> Ruler:
    match twist:
        case Twist.SHUFFLED:
            return tuple(rng.sample(range(1, side + 1), side))
        case Twist.WILD:
            return tuple(sorted(rng.sample(range(1, side + 6), side)))
        case Twist.MINUS:
            minuses = rng.sample(range(1, side + 1), rng.choice(MINUS_COUNTS))
            return tuple(-n if n in minuses else n for n in range(1, side + 1))
        case _:
            return rising_weights(twist, side)


def _draw_cells(
    pen: ImageDraw.ImageDraw,
    rng: Random,
    puzzle: Puzzle,
    shaded: list[Cell],
    pitch: int,
    palette: Palette,
    style: str,
) -> None:
    gap = pitch // 16 if style in ("tiles", "rounded", "bevelled", "round") else -1
    radius = {"rounded": pitch // 6, "round": pitch // 2}.get(style, 0)
    width, edge = {"thick": 6, "tiles": 0, "rounded": 0}.get(style, 2), 3 * pitch // 2
    for cell in range(puzzle.height * puzzle.width):
        row, col = divmod(cell, puzzle.width)
        x, y = edge + col * pitch, edge + row * pitch
        box = (x + gap, y + gap, x + pitch - gap - 1, y + pitch - gap - 1)
        plain = palette.page if style == "chequered" and (row + col) % 2 else palette.cell
        fill = palette.shade if cell in shaded else plain
        pen.rounded_rectangle(box, radius, fill, palette.line, width or 2 * (fill == palette.page))
        if style == "bevelled":
            pen.line([box[0], box[3], box[2], box[3], box[2], box[1]], palette.line, 6)
        if shaded and cell not in shaded and rng.random() < 0.2:
            near, far = pitch * 0.35, pitch * 0.65
            pen.line([x + near, y + near, x + far, y + far], palette.weight, 4)
            pen.line([x + near, y + far, x + far, y + near], palette.weight, 4)
    if style == "framed":
        right, bottom = edge + puzzle.width * pitch, edge + puzzle.height * pitch
        pen.rectangle((edge - 6, edge - 6, right + 6, bottom + 6), None, palette.line, 8)


def _draw_numbers(
    pen: ImageDraw.ImageDraw,
    rng: Random,
    puzzle: Puzzle,
    pitch: int,
    palette: Palette,
    badge: str,
    family: Sequence[Path],
) -> None:
    """Draw the sums and, on most classic boards and every twist, the weights."""
    file, size = rng.choice(family), round(pitch * rng.uniform(0.42, 0.6))
    widest = font_at(file, size).getlength(str(max(filter(None, puzzle.sums), default=10)))
    size = round(size * min(1, pitch * (0.8 if badge == "plain" else 0.68) / widest))
    small = font_at(rng.choice([file, rng.choice(family)]), round(size * rng.uniform(0.8, 1)))
    has_weights, missing, half = rng.random() < 0.85, rng.choice(["", "", "?", "-"]), pitch / 2
    has_weights = has_weights or not puzzle.is_classic
    sides = rng.choice([(True, True), (True, True), (False, False), (True, False), (False, True)])
    minus = "-−"[len(puzzle.rows) % 2]
    for line, total in zip(puzzle.lines, puzzle.sums, strict=True):
        ends = [pitch, (len(line.cells) + 2) * pitch][:: 1 if sides[line.is_row] else -1]
        along = (line.number + 1) * pitch
        weight_at, (x, y) = ((end, along) if line.is_row else (along, end) for end in ends)
        if has_weights:
            pen.text(weight_at, _written(line.crossing_weight, minus), palette.weight, small, "mm")
        inset = 0 if badge == "table" else pitch * 0.05
        box = (x - half + inset, y - half + inset, x + half - inset, y + half - inset)
        if badge == "disc":
            pen.ellipse(box, palette.badge)
        elif badge == "pill":
            pen.rounded_rectangle(
                (box[0], y - half * 0.75, box[2], y + half * 0.75), half / 2, palette.badge
            )
        elif badge == "underlined":
            pen.line([box[0], box[3], box[2], box[3]], palette.line, 3)
        elif badge != "plain":
            pen.rectangle(box, palette.badge, palette.line, 2)
        text = missing if total is None else _written(total, minus)
        pen.text((x, y), text, rng.choice(palette.sums), font_at(file, size), "mm")


def _written(number: int, minus: str) -> str:
    return str(number).replace("-", minus)


def _amid_a_page(
    board: Image.Image, size: tuple[int, int], rng: Random, palette: Palette, file: Path
) -> Image.Image:
    """Put a board somewhere on a page of stray words and numbers."""
    page = Image.new("RGB", size, palette.page)
    pen, words = ImageDraw.Draw(page), _CHATTER.split("|")
    left, top = (rng.randint(0, room - side) for room, side in zip(size, board.size, strict=True))
    for y in range(6, size[1], 44):
        for x in range(8, size[0], 210):
            text, font = " ".join(rng.sample(words, 2)), font_at(file, rng.choice([13, 15, 18]))
            if rng.random() < 0.15:
                pen.rounded_rectangle(
                    (x - 4, y - 4, x + 195, y + 28), 5, palette.badge, palette.line
                )
            if rng.random() < 0.5:
                pen.text((x, y), text, rng.choice(palette.sums), font)
    page.paste(board, (left, top))
    return page
