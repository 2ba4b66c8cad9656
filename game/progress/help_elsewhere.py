"""Help belongs to the puzzle, wherever it was given."""

from engine.formats.notation import code_of
from game.play.attempt import Attempt
from game.progress.items.answers import answer_forms, answer_id
from game.progress.progress import Progress

ELSEWHERE = "elsewhere"  # the kind of hint that stands for help given away from the board


def last_help_elsewhere(attempt: Attempt, progress: Progress) -> int:
    """Give the order of the last help with this answer in any other place, or 0 for none.

    That is a hint or a win on any copy of the puzzle, or its solution being shown.
    """
    if not attempt.solution:
        return 0
    puzzle, solution = attempt.puzzle, attempt.solution
    copies = progress.boards_solved_by(answer_forms(solution, puzzle.width))
    helps = (
        progress.answer_shown(answer_id(solution, puzzle.width)),
        progress.stats.first_win(code_of(puzzle.transposed())),  # solved free play is not listed
        *(
            board
            for slot_key, board in copies
            if slot_key != attempt.slot.key and (board.win or {*board.hints} - {ELSEWHERE})
        ),
    )
    return max((each.order for each in helps if each), default=0)


def with_help_from_elsewhere(attempt: Attempt, progress: Progress) -> Attempt:
    """Count such help as one hint. A replay is spared, since its answer is known anyway."""
    if attempt.hints or progress.stats.first_win(code_of(attempt.puzzle)):
        return attempt
    return attempt.with_help(ELSEWHERE) if last_help_elsewhere(attempt, progress) else attempt
