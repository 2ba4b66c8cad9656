from engine.core.network import never
from engine.formats.codes import puzzle_of
from engine.formats.notation import code_of
from engine.reasoning.techniques import Tier
from game.modes.draft import Draft
from game.modes.verdict import Verdict


def typed(sums):
    draft = Draft(puzzle_of("rx.x-cx.x"))
    for total in sums:
        for digit in total:
            draft.type_digit(digit)
        draft.advance(1)
    return draft


def test_digits_make_a_sum_and_erase_goes_back_through_it():
    draft = typed(["12", "1234"])
    assert code_of(draft.puzzle) == "r12.4-cx.x"
    for _ in range(4):
        draft.erase()
    assert code_of(draft.puzzle) == "r1.x-cx.x"


def test_shrinking_loses_no_sum():
    draft = Draft(puzzle_of("r1.2.3-c4.5.6"))
    draft.advance(-1)
    draft.resize(-1, -1)
    assert draft.line == draft.puzzle.lines[-1] and not draft.can_resize(0, -1)
    draft.resize(1, 1)
    assert code_of(draft.puzzle) == "r1.2.3-c4.5.6"


def test_undo_takes_back_clear_resizing_and_typing_but_not_a_press_that_changed_nothing():
    draft = typed(["1", "2"])
    draft.resize(0, 1)
    draft.clear()
    draft.clear()
    draft.leave_missing()
    assert draft.is_early
    seen = []
    for _ in range(4):
        draft.undo()
        seen.append(code_of(draft.puzzle))
    assert seen == ["r1.2-cx.x.x", "r1.2-cx.x", "r1.x-cx.x", "rx.x-cx.x"] and not draft.can_undo


def test_only_a_rated_puzzle_from_elsewhere_has_a_par():
    rated = Verdict.work_out(puzzle_of("r6.10.10.8.5-c7.6.10.6.8"), never).attempt()
    assert rated.difficulty is Tier.HARD and rated.par and rated.solution
    several = Verdict.work_out(puzzle_of("r3.0-cx.x.x"), never).attempt()
    assert several.has_several and several.par is None and several.solution is None
    assert not Verdict.work_out(puzzle_of("r9.0-c1.1"), never).is_playable
