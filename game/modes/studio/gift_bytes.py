"""Lay a gift out as bytes, and read one back. docs/command-line.md gives the layout."""

from io import BytesIO

from engine.core.network import ShouldStop, until_stopped
from engine.fitting.proof import proved_tier
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import SMALLEST_SIDE, Mark, Puzzle
from engine.rules.rulers import Ruler, classic_ruler, is_ruler
from game.modes.picture import Area, Picture, Piece, colour_from
from game.modes.studio.fitting import LARGEST_BOARD, SIDES
from game.modes.studio.gift import (
    LONGEST_MESSAGE,
    LONGEST_TITLE,
    MOST_COLOURS,
    Flaw,
    Gift,
    GiftError,
)

MOST_BYTES = 8_000  # The largest gift within the other limits is smaller than this.
_MOST_BOARDS = 144  # This many boards of 4×4 fill the largest picture.
_CLASSIC = b"\0"  # No weight is 0, so this can stand for a whole ruler.
_BOARD_SIDES = range(SMALLEST_SIDE, LARGEST_BOARD + 1)


def bytes_of(gift: Gift) -> bytes:
    """Lay out a gift, or raise ValueError if it has more than MOST_COLOURS colours."""
    picture = gift.picture
    palette = [colour for colour in dict.fromkeys(picture.colours) if colour]
    if len(palette) > MOST_COLOURS:
        raise ValueError(f"A gift holds at most {MOST_COLOURS} colours.")
    numbers = {colour: number for number, colour in enumerate([None, *palette])}
    data = bytearray((picture.width, picture.height, len(palette), len(picture.pieces)))
    data += bytes(part for colour in palette for part in colour)
    for colour, mark in zip(picture.colours, picture.shading, strict=True):
        data.append(2 * numbers[colour] + (mark is Mark.SHADED))
    for piece in picture.pieces:
        data += bytes((piece.top, piece.left, piece.puzzle.height, piece.puzzle.width))
        for ruler in (piece.puzzle.across, piece.puzzle.down):
            is_classic = ruler == classic_ruler(len(ruler))
            data += _CLASSIC if is_classic else bytes(weight % 256 for weight in ruler)
    return bytes(data) + f"{gift.title}\n{gift.message}".encode()


def gift_from(data: bytes, should_stop: ShouldStop) -> Gift:
    """Read a stranger's bytes and prove every board, or raise GiftError."""
    gift = unproved_from(data)
    return gift.with_tiers(map(_fair_tier, until_stopped(gift.picture.pieces, should_stop)))


def unproved_from(data: bytes) -> Gift:
    """Read a gift whose boards are left unrated, or raise GiftError."""
    stream = BytesIO(data)
    width, height, colour_count, board_count = _take(stream, 4)
    _require(width in SIDES and height in SIDES)
    _require(colour_count <= MOST_COLOURS and 1 <= board_count <= _MOST_BOARDS)
    palette = [None, *(colour_from(_take(stream, 3).hex()) for _ in range(colour_count))]
    cells = _take(stream, width * height)
    _require(max(cells) // 2 <= colour_count)
    colours = tuple(palette[cell // 2] for cell in cells)
    shading = tuple(Mark.SHADED if cell % 2 else Mark.CROSSED for cell in cells)

    pieces, covered = [], list[int]()
    for _ in range(board_count):
        top, left, rows, columns = _take(stream, 4)
        _require(rows in _BOARD_SIDES and columns in _BOARD_SIDES)
        _require(top + rows <= height and left + columns <= width)
        area = Area(range(top, top + rows), range(left, left + columns)).cells(width)
        across, down = _ruler(stream, columns), _ruler(stream, rows)
        puzzle = Puzzle.from_shading([shading[cell] for cell in area], columns, across, down)
        pieces.append(Piece(puzzle, top, left))
        covered += area
    _require(len(set(covered)) == len(covered))

    title, _, message = stream.read().decode(errors="replace").partition("\n")
    _require(len(title) <= LONGEST_TITLE and len(message) <= LONGEST_MESSAGE)
    return Gift(Picture(title, width, colours, shading, tuple(pieces)), message)


def _require(condition: bool) -> None:
    if not condition:
        raise GiftError(Flaw.MALFORMED)


def _take(stream: BytesIO, count: int) -> bytes:
    taken = stream.read(count)
    _require(len(taken) == count)
    return taken


def _ruler(stream: BytesIO, length: int) -> Ruler:
    if (first := _take(stream, 1)) == _CLASSIC:
        return classic_ruler(length)
    ruler = tuple(memoryview(first + _take(stream, length - 1)).cast("b"))
    _require(is_ruler(ruler))
    return ruler


def _fair_tier(piece: Piece) -> Tier:
    if (tier := proved_tier(piece.puzzle)) is None:
        raise GiftError(Flaw.UNFAIR)
    return tier
