"""Every puzzle of the game's own must meet these guarantees, as `brute` judges them."""

import brute
from engine.formats.notation import solution_rows
from engine.generation.kinds import offered_kinds
from engine.reasoning.techniques import Tier
from engine.rules.rulers import Twist
from game.cli.output import as_json
from game.modes.verdict import Verdict

EVERY_KIND = [kind for twist in Twist for kind in offered_kinds(twist)]
LONGEST = {Tier.EASY: 0, Tier.MEDIUM: 0, Tier.HARD: 6, Tier.EXPERT: 12}


def assert_proved(made):
    """Assert one solution, which the techniques of its tier find and those below do not."""
    puzzle, ladder = made.puzzle, made.rating.ladder
    rows, cols = puzzle.rows, puzzle.cols
    height, width = len(rows), len(cols)
    board, lengths = {}, []
    for step in as_json(Verdict.of(made), with_steps=True)["steps"]:
        lengths.append(brute.check_step(puzzle, board, step))
        board |= brute.marks(step)
    # Sound steps that decide every cell are themselves a proof that the solution is the only one.
    picture = ["".join(".#"[board[r + 1, c + 1]] for c in range(width)) for r in range(height)]
    assert picture == solution_rows(made.solution, width)
    assert all(brute.state(line, board) == (0, ()) for line in brute.lines(*puzzle).values())
    if max(height, width) <= 6:
        assert brute.solutions(*puzzle) == [picture]

    assert max(lengths) <= LONGEST[ladder]
    if ladder is Tier.EXPERT:
        assert max(lengths) > LONGEST[Tier.HARD]
    assert (len(brute.stall(*puzzle, easy_only=True)) == len(board)) == (ladder is Tier.EASY)
    assert (len(brute.stall(*puzzle, easy_only=False)) == len(board)) == (ladder <= Tier.MEDIUM)

    missing = made.puzzle.missing
    assert not (None in rows and None in cols)
    by_density = Tier.HARD if missing >= 4 else Tier.MEDIUM if missing == 3 else Tier.EASY
    assert made.rating.difficulty is max(ladder, by_density)
    assert made.rating.basis == (
        "clue_density_with_ladder_floor" if missing else "technique_ladder"
    )


def assert_fair(made):
    """Assert that it is proved, and balanced as a generated puzzle must be."""
    assert_proved(made)
    picture = solution_rows(made.solution, made.puzzle.width)
    assert 0.35 <= "".join(picture).count("#") / len(made.solution) <= 0.65
    columns = ["".join(column) for column in zip(*picture, strict=True)]
    whole = [(row, made.puzzle.across) for row in picture]
    whole += [(column, made.puzzle.down) for column in columns]
    # A line makes its least or greatest sum when it shades the weights of one sign and no others.
    extreme = [
        len({(sign == "#") == (weight > 0) for sign, weight in zip(*line, strict=True)}) == 1
        for line in whole
    ]
    assert sum(extreme) <= len(whole) / 4
