"""Say how many solutions a puzzle has, how it was rated, or why one could not be made."""

from engine.generation.kinds import (
    MISSING_SUM_SIZES,
    GenerationError,
    NoneTurnedUp,
    RanDry,
    sizes_on_offer,
)
from engine.reasoning.rating import Basis, tier_by_density
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Puzzle
from engine.rules.rulers import TWISTS, Twist
from engine.rules.solve import Status, SumTooLarge, SumTooSmall, Unbalanced
from game.modes.verdict import Verdict
from game.text.formats import one_of, sentences, series, signed
from game.text.messages import say, say_count, translatable
from game.text.puzzles.names import LineName, kind_name, puzzle_name, size_name, tier_name
from game.text.puzzles.twists import twist_name

_HEADLINES = {
    Status.UNIQUE: translatable("One solution"),
    Status.MULTIPLE: translatable("Several solutions"),
    Status.NONE: translatable("No solution"),
    Status.UNKNOWN: translatable("Could not tell"),
}
_REASONS = {
    Status.MULTIPLE: translatable("More than one shading meets these sums."),
    Status.NONE: translatable("No shading meets all of these sums."),
    Status.UNKNOWN: translatable("The search ran out of time before it could tell."),
}


def verdict_headline(verdict: Verdict) -> str:
    return say(_HEADLINES[verdict.found.status])


def verdict_label(verdict: Verdict) -> str:
    """Give the size with the rating, or with what stands in the way of a rating."""
    puzzle = verdict.puzzle
    if verdict.rating:
        return puzzle_name(puzzle, verdict.rating.difficulty)
    size = size_name(puzzle.height, puzzle.width)
    return say("{size} {verdict}", size=size, verdict=verdict_headline(verdict))


def verdict_details(verdict: Verdict) -> str:
    """Explain the verdict, on a screen that points out the cells in which two solutions differ."""
    if verdict.rating:
        return rating_basis(verdict.puzzle, verdict.rating.difficulty)
    if verdict.found.status is Status.MULTIPLE:
        return say_count(
            "Two of them differ in the {count} cell shown. Any shading that meets the sums wins.",
            "Two of them differ in the {count} cells shown. Any shading that meets the sums wins.",
            len(verdict.found.differing),
        )
    return why_not_unique(verdict)


def why_not_unique(verdict: Verdict) -> str:
    """Say why the puzzle has no single solution, or return nothing if it has one."""
    if verdict.found.status is Status.UNIQUE:
        return ""
    if not verdict.corrections:
        return _cause(verdict)
    options = one_of(
        say("{line} as {total}", line=LineName(line), total=signed(total))
        for line, total in verdict.corrections
    )
    return sentences(_cause(verdict), say("It would work with {options}.", options=options))


def _cause(verdict: Verdict) -> str:
    match verdict.found.fault:
        case SumTooLarge(line, total, most):
            return say(
                "{line:start} has the sum {total}, but its weights make {most} at most.",
                line=LineName(line),
                total=signed(total),
                most=most,
            )
        case SumTooSmall(line, total, least):
            return say(
                "{line:start} has the sum {total}, but its weights make {least} at least.",
                line=LineName(line),
                total=signed(total),
                least=signed(least),
            )
        case Unbalanced(rows, columns):
            mistyped = say(
                "A sum is probably mistyped. With each sum times its line's weight, the rows "
                "total {rows} and the columns {columns}, and those must be equal.",
                rows=signed(rows),
                columns=signed(columns),
            )
            return sentences(mistyped, _one_left_out(verdict.puzzle))
        case _:
            return say(_REASONS[verdict.found.status])


def _one_left_out(puzzle: Puzzle) -> str:
    if abs(puzzle.height - puzzle.width) != 1:
        return ""
    size = size_name(puzzle.height, puzzle.width)
    return say("Or is one left out? These sums make the board {size}.", size=size)


def rating_basis(puzzle: Puzzle, difficulty: Tier) -> str:
    tier = tier_name(difficulty)
    if difficulty is Tier.UNRATED:
        return say("Unrated: the techniques did not finish it.")
    if Basis.of(puzzle) is Basis.LADDER or difficulty > tier_by_density(puzzle):
        return say("Rated {tier} by the hardest technique that it needs.", tier=tier)
    return say_count(
        "Rated {tier} by its {count} missing sum.",
        "Rated {tier} by its {count} missing sums.",
        puzzle.missing,
        tier=tier,
    )


def why_not_made(error: GenerationError) -> str:
    kind = kind_name(error.kind)
    if isinstance(error, NoneTurnedUp):
        return say_count(
            "No {kind} turned up in {count} attempt. Try again.",
            "No {kind} turned up in {count} attempts. Try again.",
            error.attempts,
            kind=kind,
        )
    if isinstance(error, RanDry):
        return say_count(
            "Only {count} {kind} puzzle turned up.",
            "Only {count} different {kind} puzzles turned up.",
            error.made,
            kind=kind,
        )
    if error.kind.twist is Twist.OTHER:
        return say(
            "There is no {kind}. Twists on offer: {twists}.",
            kind=kind,
            twists=series(map(twist_name, TWISTS)),
        )
    offers = series(
        say("{tier} {smallest}-{largest}", tier=tier_name(t), smallest=sizes[0], largest=sizes[-1])
        for t, sizes in sizes_on_offer(error.kind.twist).items()
    )
    if error.kind.twist is not Twist.CLASSIC:
        return say(
            "There is no {kind}. Sizes on offer with those weights: {offers}, with no sum missing.",
            kind=kind,
            offers=offers,
        )
    return say(
        "There is no {kind}. Sizes on offer: {offers}, "
        "missing sums {smallest}-{largest} (Easy to Hard).",
        kind=kind,
        offers=offers,
        smallest=MISSING_SUM_SIZES[0],
        largest=MISSING_SUM_SIZES[-1],
    )
