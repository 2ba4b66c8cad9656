"""Beginning a run, and deciding whether it counts."""

from datetime import datetime
from zlib import crc32

from game.modes.arcade.boards import make_board
from game.modes.arcade.challenges import SEEDS, Challenge, challenge_in
from game.modes.arcade.run import Run, attempt_at
from game.modes.arcade.rush import Rush
from game.modes.arcade.survival import Survival
from game.progress.progress import Progress
from game.progress.runs import ArcadeMode, RunRecord


def start_or_resume(
    mode: ArcadeMode, rival: Challenge | None, fresh_id: str, now: datetime, progress: Progress
) -> tuple[Run, Challenge | None]:
    """A new run or the saved Survival, and its rival. A race leaves another saved run for later."""
    saved = progress.survival if mode is ArcadeMode.SURVIVAL else None
    if saved and (not rival or rival.code == saved.rival):
        return Survival.resumed(saved), challenge_in(saved.rival) if saved.rival else None
    return begun(new_record(mode, rival, fresh_id, now, progress)), rival


def new_record(
    mode: ArcadeMode, rival: Challenge | None, fresh_id: str, now: datetime, progress: Progress
) -> RunRecord:
    """Boards that the player has seen before are practice, and so are another day's."""
    if mode is ArcadeMode.DAILY:
        day = (rival and rival.day) or now.date()
        is_practice = day != now.date() or progress.daily_rush(day) is not None
        return RunRecord(fresh_id, mode, day.isoformat(), now, day, is_practice=is_practice)
    if rival:
        is_practice = progress.has_run(mode, rival.seed)
        return RunRecord(fresh_id, mode, rival.seed, now, is_practice=is_practice)
    return RunRecord(fresh_id, mode, str(crc32(fresh_id.encode()) % SEEDS), now)


def begun(record: RunRecord) -> Run:
    first = attempt_at(make_board(record.mode, record.seed, 0))
    return Survival(record, first) if record.mode is ArcadeMode.SURVIVAL else Rush(record, first)
