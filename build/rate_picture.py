"""Rate pictures, and suggest the fewest changes that bring one to a wanted tier.

python build/rate_picture.py assets/journey/3-wood --sheet wood.png
python build/rate_picture.py fox.txt --tier hard --trials 2 --sheet ideas.png
"""

import argparse
import sys
from collections.abc import Iterator
from itertools import combinations, islice
from pathlib import Path

from msgspec.structs import replace

from engine.core.network import ShouldStop, Stopped
from engine.fitting.proof import settling_changes
from engine.reasoning.rating import rate
from engine.reasoning.techniques import Technique, Tier
from engine.rules.puzzle import Cell
from engine.rules.solve import Status, count_solutions
from game.modes.journey.artwork import BACKGROUND, Artwork, ArtworkError
from game.system.jobs import stop_after
from picture_sheets import save_sheet

MOST_CHANGES = 3
SUGGESTIONS = 8
HIGHLIGHT = "w"
TIERS = {tier.id: tier for tier in (Tier.EASY, Tier.MEDIUM, Tier.HARD)}


def report(artwork: Artwork, should_stop: ShouldStop) -> tuple[bool, str]:
    """Return whether the artwork is a fair puzzle, and its rating or else its fault."""
    found = count_solutions(artwork.puzzle, should_stop)
    if found.status is Status.UNKNOWN:
        raise Stopped
    if found.status is Status.MULTIPLE:
        places = (divmod(cell, artwork.picture.width) for cell in found.differing)
        cells = " ".join(f"r{row + 1}c{column + 1}" for row, column in places)
        return False, f"several solutions, two of which differ at {cells}"
    rating = rate(artwork.puzzle, should_stop=should_stop)
    if rating.effort is None:
        return False, "one solution, but the techniques cannot find it"
    used = {step.technique for step in rating.steps}
    needs = " ".join(technique.id for technique in Technique if technique in used)
    figures = f"{rating.difficulty.id}, effort {rating.effort}, trials {rating.trials}"
    return True, f"{figures}, needs {needs}"


def changes_on_offer(artwork: Artwork) -> dict[Cell, str]:
    """Return the letter that flips each cell with least harm, for cells on or by the picture."""
    letters, changes = artwork.letters, {}
    for cell, letter in enumerate(letters):
        beside = [
            letters[other]
            for line in artwork.puzzle.lines_through(cell)
            for other in (cell - line.cells.step, cell + line.cells.step)
            if other in line.cells
        ]
        if letter.isupper():
            changes[cell] = BACKGROUND if BACKGROUND in beside or len(beside) < 4 else HIGHLIGHT
        elif shaded := [each for each in beside if each.isupper()]:
            changes[cell] = max(shaded, key=shaded.count)
    return changes


def redrawn(artwork: Artwork, changes: dict[Cell, str]) -> Artwork:
    letters = "".join(changes.get(cell, letter) for cell, letter in enumerate(artwork.letters))
    starts = range(0, len(letters), artwork.picture.width)
    return replace(
        artwork, rows=tuple(letters[start : start + artwork.picture.width] for start in starts)
    )


def suggestions(
    artwork: Artwork, tier: Tier, trials: int | None, should_stop: ShouldStop
) -> Iterator[tuple[int, Artwork]]:
    """Yield each redrawing that reaches the tier by the fewest changes, with how many that is."""
    on_offer, shading = changes_on_offer(artwork), artwork.picture.shading
    for count in range(MOST_CHANGES + 1):
        found, changes = False, combinations(on_offer, count)
        for cells, reached in settling_changes(artwork.puzzle, shading, changes, tier, should_stop):
            changed = redrawn(artwork, {cell: on_offer[cell] for cell in cells})
            if reached is tier and (trials is None or rate(changed.puzzle).trials == trials):
                found = True
                yield count, changed
        if found:
            return


def _suggest(artwork: Artwork, options: argparse.Namespace) -> list[tuple[str, Artwork]]:
    shown: list[tuple[str, Artwork]] = []
    ideas = suggestions(artwork, TIERS[options.tier], options.trials, stop_after(options.seconds))
    try:
        for number, (count, changed) in enumerate(islice(ideas, SUGGESTIONS), 1):
            caption = f"Suggestion {number}, cells changed: {count}"
            print(f"\n{caption}", *changed.rows, sep="\n")
            shown.append((caption, changed))
    except Stopped:
        print("\nThe search ran out of time. Allow more with --seconds.")
    else:
        if not shown:
            print(f"No change of {MOST_CHANGES} cells or fewer reaches that.")
    return shown


def _options(arguments: list[str]) -> argparse.Namespace:
    raw = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=raw)
    parser.add_argument("paths", nargs="+", type=Path, help="picture files, or folders of them")
    parser.add_argument("--tier", choices=TIERS, help="suggest changes that reach this tier")
    parser.add_argument("--trials", type=int, help="with --tier hard, how many trials to need")
    parser.add_argument("--seconds", type=float, default=30, help="the longest search (30)")
    parser.add_argument("--sheet", type=Path, metavar="FILE.png", help="draw a contact sheet")
    options = parser.parse_args(arguments)
    if options.trials is not None and options.tier != Tier.HARD.id:
        parser.error("--trials goes with --tier hard")
    if options.sheet and not (options.sheet.suffix == ".png" and options.sheet.parent.is_dir()):
        parser.error("--sheet must name a .png file in a folder that exists")
    options.files = [
        file
        for path in options.paths
        for file in (sorted(path.rglob("*.txt")) if path.is_dir() else [path])
    ]
    if not options.files:
        parser.error("no picture files are there")
    return options


def main(arguments: list[str]) -> int:
    """Return the status 1 if an artwork is not a fair puzzle, and 2 if a file cannot be read."""
    options = _options(arguments)
    status, shown = 0, []
    for file in options.files:
        try:
            artwork = Artwork.read(file.read_text(encoding="utf-8-sig"))
            is_fair, words = report(artwork, stop_after(options.seconds))
        except (OSError, UnicodeError, ArtworkError) as error:
            print(f"{file}: {error}", file=sys.stderr)
            return 2
        except Stopped:
            is_fair, words = False, "too hard to rate in the time allowed"
        print(f"{file.stem}: {artwork.picture.width}x{artwork.picture.height}, {words}")
        shown.append((artwork.name, artwork))
        if not is_fair:
            status = 1
        if options.tier:
            shown += _suggest(artwork, options)
    if options.sheet:
        save_sheet([(caption, artwork.picture) for caption, artwork in shown], options.sheet)
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
