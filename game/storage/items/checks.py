"""Checking what an item's types cannot show, such as whether its text makes a puzzle and moves.

Whatever passes here can be shown and played, so no screen has to doubt the save.
"""

import re
from itertools import pairwise

from engine.formats.notation import from_code, marks_from
from engine.rules.lines import is_solved
from engine.rules.puzzle import Puzzle
from game.modes.arcade.challenges import BadChallenge, challenge_in
from game.modes.arcade.rivals import rival_run
from game.modes.arcade.rules import HIGHEST_COMBO, RULES, rules_of
from game.modes.expedition.charms import CHARMS, Gain
from game.modes.expedition.scoring import MOST_POINTS
from game.modes.expedition.stall import MOST_CHARMS, STARTING_PURSE, WARES
from game.play.slots import Slot
from game.progress.items.boards import SavedBoard, SlotBoards
from game.progress.items.gifts import SavedGift
from game.progress.items.results import Result
from game.progress.items.runs import Kit, RivalRun, RunRecord, RunState
from game.progress.items.work import SavedDrawing, TypedSums, Version, Work
from game.progress.progress import Item
from game.storage.items.damage import Damaged, reading
from game.storage.items.moves import paged, positions, unpaged

MOST_BOARDS = 100_000  # in one run
_NUMBER = re.compile("[0-9]{1,11}")


def checked(item: Item) -> Item:
    """Give the item back, or raise Damaged."""
    with reading():
        match item:
            case Result():
                Slot.from_key(item.slot)
            case SlotBoards():
                Slot.from_key(item.id)
                for board in item.boards:
                    is_won = is_solved(_checked_puzzle(board), marks_from(board.marks))
                    _require(bool(board.win) == is_won, "a board and its win disagree")
            case RunRecord():
                _check_record(item)
            case SavedGift():
                _check_gift(item)
            case RivalRun():
                _check_rival(item)
            case Work():
                for version in item.versions:
                    _require(version.work_id == item.id, "a version is of other work")
                    _check_version(version)
    return item


def can_be_raced(run: RunRecord) -> bool:
    """Whether the run's seed and pace make a challenge."""
    rises = _pace_rises(run)
    if RULES[run.mode].is_daily:
        return rises and run.day is not None and run.seed == run.day.isoformat()
    return rises and run.day is None and bool(_NUMBER.fullmatch(run.seed))


def _pace_rises(run: RunRecord) -> bool:
    return all(began <= ended and had <= has for (began, had), (ended, has) in pairwise(run.pace))


def is_rival_of(code: str, run: RunRecord) -> bool:
    """Whether the code is a challenge on the run's own boards."""
    try:
        rival = challenge_in(code)
    except BadChallenge:
        return False
    return (rival.mode, rival.seed, rival.variant) == (run.mode, run.seed, run.variant)


def _require(condition: object, fault: str) -> None:
    if not condition:
        raise Damaged(fault)


def _checked_puzzle(board: SavedBoard) -> Puzzle:
    """Check a board, and give its puzzle."""
    puzzle, moves, now = board.puzzle, unpaged(board.pages), marks_from(board.marks)
    _require(len(moves) == board.length + 1 and paged(moves) == board.pages, "moves are missing")
    # They are replayed as two long moves, to spare making every position on the way.
    made, undone = ",".join(moves[: board.place + 1]), ",".join(moves[board.place + 1 :])
    reached, _ = positions(puzzle, [made, undone])
    _require(board.place <= board.length and reached.marks == now, "the moves lead elsewhere")
    for answer in map(marks_from, {board.solution, board.hinted_from} - {""}):
        _require(len(answer) == len(now) and is_solved(puzzle, answer), "an answer is wrong")
    if board.last_help:
        marks_from(board.last_help[0])
    return puzzle


def _check_gift(saved: SavedGift) -> None:
    """Prove a gift again, since a backup may be a stranger's too."""
    from game.modes.studio.gift_code import gifts_in, unproved_gift  # Launch needs none of this.
    from game.modes.studio.gifts_kept import gift_id, tiers_of

    _require(bool(saved.code) != bool(saved.changes % 2), "a gift is both kept and removed")
    if saved.code:
        _require(gift_id(unproved_gift(saved.code)) == saved.id, "a gift is not the one named")
        tiers = [*map(tiers_of, gifts_in(saved.code))]
        _require(tiers == [saved.tiers], "a gift's boards are not as hard as stated")


def _check_rival(saved: RivalRun) -> None:
    try:
        sent = rival_run(challenge_in(saved.code))
    except BadChallenge as error:
        raise Damaged("a rival's run has no challenge") from error
    _require((sent.id, sent.code) == (saved.id, saved.code), "a rival's run is misfiled")


def _check_record(run: RunRecord) -> None:
    _require(run.boards <= MOST_BOARDS, "a run has too many boards")
    if stopwatch := rules_of(run).stopwatch:
        _require(max(run.boards, len(run.pace)) <= stopwatch.boards, "a run has too many boards")
    _require({*run.charms} <= CHARMS.keys(), "a run has found an unknown charm")
    _require(can_be_raced(run) if run.seed else _pace_rises(run), "a run has a bad seed or pace")


def _check_version(version: Version) -> None:
    match version.content:
        case TypedSums(code):
            from_code(code)
        case SavedDrawing(cells):
            from game.modes.studio.drawing import Drawing  # Launch need not wait for the Studio.

            Drawing.from_saved(cells)
        case RunState() as state:
            _require(state.record.id == version.work_id, "a state is of another run")
            _check_run(state)


def _check_run(state: RunState) -> None:
    run, rules, board = state.record, rules_of(state.record), state.board
    _check_record(run)
    _require(not state.rival or is_rival_of(state.rival, run), "a run has a bad rival")
    seconds, score = run.pace[-1] if run.pace else (0, 0)
    # A pace holds rounded seconds, so it may be up to half of one ahead.
    _require(seconds <= run.seconds + 0.5 and score <= run.score, "a run is behind its own pace")
    _require(1 <= state.combo <= HIGHEST_COMBO, "a run has a bad combo")
    if rules.clock:
        _require(0 < state.seconds_left <= state.most_seconds, "a run has a bad clock")
    if rules.lives:
        _require(0 < state.lives <= rules.lives.most, "a run has no such lives")
        _require(state.clean_boards < rules.lives.clean_boards_for_one, "a life is overdue")
    if rules.stopwatch:
        _require(run.boards < rules.stopwatch.boards, "a finished run is under way")
    for index, choice in state.choices.items():
        _require(index <= run.boards + 1, "a choice is made too early")
        _require(choice < len(rules.doors_to(run.seed, index)), "a choice is not on offer")
    cells = len(_checked_puzzle(board).blank) if board else 0
    _require(not board or board.solution, "a run's board has no answer")
    _require(all(cell < cells for cell in state.wrong_shades), "a wrong shade is off the board")
    _require(bool(state.kit) == bool(rules.depth), "a run has a kit only on an Expedition")
    if state.kit:
        puzzle = board.puzzle if board else None
        _check_kit(state.kit, puzzle)
        wealth = state.kit.purse + sum(charm.paid for charm in state.kit.charms)
        is_earned = wealth - STARTING_PURSE <= run.score <= run.boards * MOST_POINTS
        _require(is_earned, "a kit was not earned")
        _require(board or not run.boards, "an Expedition has lost its board")
        is_solved_now = board and puzzle and is_solved(puzzle, marks_from(board.marks))
        entered = range(1, run.boards + (not is_solved_now))
        _require(run.boards or not is_solved_now, "a solved board is not counted")
        _require(all(index in state.choices for index in entered), "a door was never chosen")


def _check_kit(kit: Kit, puzzle: Puzzle | None) -> None:
    carried, wares = [charm.id for charm in kit.charms], [*filter(None, kit.wares)]
    _require(len(carried) <= MOST_CHARMS and len(kit.wares) <= WARES, "there are too many charms")
    held = [*carried, *wares]
    _require(len({*held}) == len(held) and {*held} <= CHARMS.keys(), "a charm is unknown or twice")
    for charm in kit.charms:
        grows = any(effect.gain is Gain.GROWTH for effect in CHARMS[charm.id].effects)
        _require(grows or not charm.growth, "a charm has grown that cannot")
    _require(kit.gift in ("", *wares), "a gift is not at the stall")
    figures = (kit.sparks, kit.glow, kit.firings, kit.restocks, *(c.growth for c in kit.charms))
    _require(max(figures) <= MOST_POINTS, "a figure is too great")
    lines = len(puzzle.lines) if puzzle else 0
    _require(all(place < lines for place in kit.paid_lines), "a paid line is off the board")
