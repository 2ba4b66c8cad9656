"""What release 2.0.0 saved, as today's items. Its saves and backups hold the same JSON."""

import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, date, datetime
from typing import TypeAlias
from zlib import crc32

import msgspec
from msgspec.structs import astuple, replace

from engine.formats.codes import puzzle_of
from engine.reasoning.techniques import Tier
from engine.rules.lines import is_solved
from engine.rules.puzzle import Marks
from engine.rules.solve import count_solutions
from game.modes.arcade.rules import HIGHEST_COMBO, SURVIVAL
from game.play.attempt import Attempt
from game.play.history import UndoHistory
from game.play.position import Position
from game.play.slots import Slot
from game.progress.items.base import Count, Order, Saved, Seconds, Value
from game.progress.items.boards import SavedBoard, SlotBoards
from game.progress.items.results import Result, Side
from game.progress.items.runs import ArcadeMode, RunRecord, RunState
from game.progress.items.work import TypedSums, Version, Work
from game.progress.progress import Item
from game.storage.items.board_writer import BoardWriter, When
from game.storage.items.checks import MOST_BOARDS, can_be_raced, checked, is_rival_of
from game.storage.items.damage import Damaged, reading

_DRAFT = "editor/draft"
_WIDEST_ZONE = 15 * 3_600_000  # no local time is this many milliseconds from UTC


class _Exact(Saved, frozen=True, forbid_unknown_fields=True):
    """Today's rows are longer, so one of them is never taken for an old one."""


class _Result(_Exact, frozen=True, tag="result"):
    id: str
    slot: str
    code: str
    height: Side
    width: Side
    tier: Tier
    seconds: Seconds
    par: Count | None
    hints: tuple[str, ...]
    won_at: datetime
    streak_day: date | None
    order: Order


class _Board(SavedBoard, frozen=True):
    last_help: str  # type: ignore[assignment]


class _Boards(_Exact, frozen=True, tag="shelf"):
    id: str
    boards: tuple[_Board, ...]


class _Run(_Exact, frozen=True, tag="run"):
    id: str
    mode: ArcadeMode
    seed: str
    played_at: datetime
    day: date | None
    score: Count
    boards: Count
    seconds: Seconds
    best_combo: Count
    shades: Count
    mistakes: Count
    pace: tuple[tuple[Seconds, Count], ...]
    is_practice: bool
    order: Order


class _Survival(_Exact, frozen=True, tag="survival"):
    run: _Run
    lives: Count  # none once it is over
    clean_boards: Count
    marks: Marks
    wrong_shades: tuple[Count, ...] = ()
    code: str = ""
    trial: Marks = ()
    combo: Count = 0
    rival: str = ""
    order: Order = 0
    supposed: tuple[Count, ...] = ()


_OldItem: TypeAlias = _Result | _Boards | _Run | _Survival | Value
_DECODER = msgspec.json.Decoder(_OldItem)


def is_old_item(body: bytes) -> bool:
    with suppress(Damaged), reading():
        return bool(_DECODER.decode(body))
    return False


def converted(bodies: Iterable[bytes]) -> list[Item]:
    """Convert the items of one file, in their order, or raise Damaged. Boards are not checked."""
    now = int(time.time() * 1000)
    with reading():
        items = [_converted(_DECODER.decode(body), now) for body in bodies]
    firsts = {first.code: first for first in _disputed_first_wins(items, now)}
    return [_after_first_win(item, firsts) for item in items]


def last_help_from(text: str) -> tuple[str, tuple[str, ...]] | None:
    """Both older formats wrote the marks and then each kind of help, with spaces between."""
    marks, _, kinds = text.partition(" ")
    return (marks, tuple(kinds.split())) if text else None


def _converted(old: _OldItem, now: int) -> Item:
    match old:
        case _Result():
            result = Result(*astuple(old), has_missing_sums="x" in old.code)  # type: ignore[misc]
            return replace(result, moment=_moment(old.order, old.won_at))
        case _Boards():
            return _boards(old, now)
        case _Run():
            return _run(old)
        case _Survival():
            return _survival(old)
        case Value(id=key, content=str(code)) if key == _DRAFT:
            return _draft(code, old)
    return old


def _moment(order: int, local_time: datetime) -> int:
    """An order is the true moment, unless the time that is saved with it shows it inflated."""
    as_if_utc = int(local_time.replace(tzinfo=UTC).timestamp() * 1000)
    if abs(order - as_if_utc) <= _WIDEST_ZONE:
        return order
    return max(0, as_if_utc - 1000 * time.localtime().tm_gmtoff)


def _disputed_first_wins(items: list[Item], now: int) -> Iterator[Result]:
    """Settle which win was a puzzle's first, where the orders and the clock disagree.

    Either the orders were inflated, or the clock had been set back for a replay.
    """
    wins_by_code = defaultdict(list)
    for result in (item for item in items if isinstance(item, Result)):
        wins_by_code[result.code].append(result)
    for wins in (wins for wins in wins_by_code.values() if len(wins) > 1):
        by_order = min(wins, key=lambda win: (win.order, win.id))
        by_clock = min(wins, key=lambda win: (win.moment, win.id))
        if by_order.moment > now:
            yield by_order  # it was won while the date was ahead
        elif by_clock.order > now:
            yield by_clock  # its order lies in the future, so that was inflated
        else:
            yield max(by_order, by_clock, key=lambda win: (bool(win.hints), win.seconds))


def _after_first_win(item: Item, firsts: dict[str, Result]) -> Item:
    if isinstance(item, Result) and (first := firsts.get(item.code, item)) is not item:
        return replace(item, moment=max(item.moment, first.moment + 1))
    return item


def _boards(old: _Boards, now: int) -> SlotBoards:
    """Boards whose orders lie in the future keep their ranks, but come before any other."""
    is_inflated, boards = old.boards[0].order > now, []
    for rank, board in enumerate(reversed(old.boards)):
        moment = rank if is_inflated else board.order
        last_help = last_help_from(board.last_help)
        boards.append(replace(SavedBoard(*astuple(board)), last_help=last_help, moment=moment))
    return SlotBoards(old.id, tuple(reversed(boards)))


def _run(old: _Run) -> RunRecord:
    """That release restored any seed and pace. A run with bad ones keeps its score without them."""
    run = RunRecord(*astuple(old))
    run = replace(
        run, boards=min(run.boards, MOST_BOARDS), moment=_moment(run.order, run.played_at)
    )
    return run if can_be_raced(run) else replace(run, seed="", pace=())


def _survival(old: _Survival) -> Work:
    run = _run(old.run)
    if not SURVIVAL.lives or run.mode is not SURVIVAL.mode:
        raise Damaged("a saved Survival is of another mode")
    seconds, score = run.pace[-1] if run.pace else (0, 0)
    state = RunState(
        replace(run, seconds=max(seconds, run.seconds), score=max(score, run.score)),
        board=None,
        rival=old.rival if is_rival_of(old.rival, run) else "",
        combo=min(max(old.combo, 1), HIGHEST_COMBO),
        lives=min(old.lives, SURVIVAL.lives.most),
        clean_boards=min(old.clean_boards, SURVIVAL.lives.clean_boards_for_one - 1),
    )
    # These figures never fall as a run is played, so they tell an earlier copy from another one.
    visits = {
        "boards": run.boards,
        "mistakes": run.mistakes,
        "milliseconds": int(run.seconds * 1000),
        "ended": int(not old.lives),
    }
    version = Version(run.id, state if old.lives else None, visits, old.order)
    with suppress(Damaged), reading():  # or else its board is dealt again
        with_board = replace(state, board=_survival_board(old), wrong_shades=old.wrong_shades)
        whole = Work(run.id, (replace(version, content=with_board if old.lives else None),))
        checked(whole)
        return whole
    return Work(run.id, (version,))


def _survival_board(old: _Survival) -> SavedBoard:
    puzzle = puzzle_of(old.code)
    index = old.run.boards - 1 if is_solved(puzzle, old.marks) else old.run.boards
    tier = SURVIVAL.kind_of_board(index).tier or Tier.UNRATED
    history = UndoHistory.of([Position(old.marks, old.trial, frozenset(old.supposed))])
    attempt = Attempt(Slot.free(puzzle), puzzle, history, count_solutions(puzzle).solution, tier)
    return BoardWriter.begun(attempt, When()).snapshot(attempt, When())


def _draft(code: str, old: Value) -> Item:
    """Each computer had one draft, so each set of sums becomes a draft of its own."""
    work_id = f"draft-{crc32(code.encode()):x}"
    with suppress(Damaged), reading():
        sums = TypedSums(code) if puzzle_of(code).printed else None
        return Work(work_id, (Version(work_id, sums, {}, old.order),))
    return old
