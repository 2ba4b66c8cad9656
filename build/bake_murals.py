"""Fit the weights of a mural's boards, and draw it to look at: `python build/bake_murals.py 3`.

A board keeps the weights that it has for as long as they give its twist and its tier.
"""

import argparse
import sys
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

import pygame

from engine.fitting.proof import proved_tier
from engine.fitting.weights import fit_twist
from engine.formats.notation import code_of, solution_rows
from engine.generation.rng import Rng
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Mark, Puzzle
from engine.rules.rulers import Ruler, Twist, rising_weights
from game.modes.journey.artwork import ArtworkError
from game.modes.journey.murals import Mural, MuralArtwork, Plan, murals

ROOT = Path(__file__).parent.parent
SHEETS = ROOT / "dist"
DIGESTS = ROOT / "tests" / "journey" / "mural-digests"
SEEDS = 3
CELL, GAP = 24, 16
PAPER, INK, CUT = "white", "black", (255, 107, 125)


def dullness(plan: Plan) -> Iterator[str]:
    """Yield each reason why a board is not worth solving."""
    rows = solution_rows(plan.shading, plan.width)
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    shaded, cells = plan.shading.count(Mark.SHADED), len(plan.shading)
    if not cells <= 4 * shaded <= 3 * cells:
        yield f"{shaded} of {cells} cells are shaded, which is not a quarter to three quarters"
    for name, lines in (("rows", rows), ("columns", columns)):
        if 2 * len(set(lines)) <= len(lines):
            yield f"only {len(set(lines))} of its {name} differ, which is not more than half"
    plain = sum(len(set(line)) == 1 for line in rows + columns)
    if 4 * plain > len(rows + columns):
        yield f"{plain} of its lines are blank or full, which is more than a quarter"


def fitted(plan: Plan, baked: tuple[Ruler, Ruler] | None) -> Puzzle | None:
    """Fit the weights that were baked, or else rising ones, or else any order of the twist's."""
    sides = (plan.width, len(plan.shading) // plan.width)
    rising = tuple(rising_weights(plan.twist, side) for side in sides)
    for rulers in (baked, rising):
        if rulers and tuple(map(len, rulers)) == sides:
            puzzle = plan.piece(*rulers).puzzle
            if puzzle.twist is plan.twist and proved_tier(puzzle) is plan.tier:
                return puzzle
    for seed in range(SEEDS):
        rng = Rng("mural", plan.top, plan.left, seed)
        if fit := fit_twist(plan.shading, plan.width, plan.twist, plan.tier, rng):
            return fit.puzzle
    return None


def _misfit(plan: Plan) -> str:
    tier: Tier | None = proved_tier(Puzzle.from_shading(plan.shading, plan.width))
    found = f"on {Twist.CLASSIC} weights it is {tier.id if tier else 'not fair'}"
    return f"it cannot be made {plan.tier.id} on {plan.twist} weights ({found})"


def bake(mural: Mural, is_sketch: bool) -> Iterator[str]:
    """Write the mural's weights, unless it is only a sketch, and yield the faults of its boards."""
    baked = dict(enumerate(mural.read_rulers(), 1)) if mural.weights_file.exists() else {}
    lines = []
    for number, plan in enumerate(mural.artwork.plans, 1):
        faults = [*dullness(plan)]
        if not is_sketch:
            if not (puzzle := fitted(plan, baked.get(number))):
                faults.append(_misfit(plan))
                puzzle = Puzzle.from_shading(plan.shading, plan.width)
            lines.append(" / ".join(" ".join(map(str, r)) for r in (puzzle.across, puzzle.down)))
        for fault in faults:
            yield f"board {number}, from r{plan.top + 1}c{plan.left + 1}: {fault}"
    if not is_sketch:
        mural.weights_file.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


def digest_of(mural: Mural) -> str:
    codes = " ".join(code_of(piece.puzzle) for piece in mural.picture.pieces)
    return sha256(codes.encode()).hexdigest()


def digest_file(mural: Mural) -> Path:
    return DIGESTS / f"{mural.id}.txt"


def sheet_of(artwork: MuralArtwork) -> pygame.Surface:
    """Draw the mural in colour, and beside it the shading as it prints, cut into its boards."""
    picture = artwork.uncut
    width, height = picture.width * CELL, picture.height * CELL
    sheet = pygame.Surface((2 * width + GAP, height))
    sheet.fill(PAPER)
    for cell, (colour, mark) in enumerate(zip(picture.colours, picture.shading, strict=True)):
        square = pygame.Rect(cell % picture.width * CELL, cell // picture.width * CELL, CELL, CELL)
        sheet.fill(colour or PAPER, square)
        sheet.fill(INK if mark is Mark.SHADED else PAPER, square.move(width + GAP, 0))
    for plan in artwork.plans:
        corner = (width + GAP + plan.left * CELL, plan.top * CELL)
        size = (plan.width * CELL, len(plan.shading) // plan.width * CELL)
        pygame.draw.rect(sheet, CUT, (corner, size), 1)
    return sheet


def main(arguments: list[str]) -> int:
    by_number = {mural.number: mural for mural in murals()}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("numbers", nargs="+", type=int, choices=by_number)
    how = parser.add_mutually_exclusive_group()
    how.add_argument("--sketch", action="store_true", help="judge and draw it, but fit no weights")
    how.add_argument("--pin", action="store_true", help="also write the digest that the tests hold")
    options = parser.parse_args(arguments)
    SHEETS.mkdir(exist_ok=True)
    status = 0
    for number in options.numbers:
        mural = Mural(by_number[number].file)
        try:
            pygame.image.save(sheet_of(mural.artwork), SHEETS / f"mural-{number}.png")
        except ArtworkError as error:
            print(f"{mural.file.name}: {error}", file=sys.stderr)
            return 2
        if faults := [*bake(mural, options.sketch)]:
            print(*(f"{mural.id}: {fault}" for fault in faults), sep="\n")
            status = 1
        elif options.pin:
            digest_file(mural).write_text(digest_of(mural) + "\n", encoding="utf-8", newline="\n")
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
