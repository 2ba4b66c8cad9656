"""What is saved of an arcade run: its record for ever, and its state while it is under way."""

from datetime import date, datetime
from enum import StrEnum, auto

from game.progress.items.base import Count, Moment, Order, Saved, Seconds
from game.progress.items.boards import SavedBoard


class ArcadeMode(StrEnum):
    RUSH = auto()
    DAILY = auto()
    SURVIVAL = auto()
    SPRINT = auto()
    EXPEDITION = auto()


class RunRecord(Saved, frozen=True, tag="run"):
    """A run's figures so far. They are saved again and again under one id as the run goes."""

    id: str
    mode: ArcadeMode
    seed: str  # empty for a score from format 1, which also has no combo, counts or pace
    played_at: datetime
    day: date | None = None  # of a Daily Rush
    score: Count = 0
    boards: Count = 0
    seconds: Seconds = 0.0
    best_combo: Count = 0
    shades: Count = 0
    mistakes: Count = 0
    pace: tuple[tuple[Seconds, Count], ...] = ()  # the seconds and the score after each board
    is_practice: bool = False
    order: Order = 0  # of its start; the save fills in both
    moment: Moment = 0
    variant: Count = 0  # a Sprint's size, or an Expedition's depth
    charms: tuple[str, ...] = ()  # every one that the run has carried

    @property
    def counts_for_its_day(self) -> bool:
        """Whether this is the one Daily Rush that its day records."""
        return self.day is not None and not self.is_practice


class RivalRun(Saved, frozen=True, tag="rival run"):
    """A friend's run, kept for the tally with that friend."""

    id: str
    code: str
    order: Order = 0


class Carried(Saved, frozen=True):
    """A charm in the player's keeping."""

    id: str
    growth: Count = 0
    paid: Count = 0


class Kit(Saved, frozen=True):
    """What a player has on an Expedition, and what the board and the stall have given so far."""

    purse: Count = 0
    charms: tuple[Carried, ...] = ()
    sparks: Count = 0
    glow: Count = 1
    paid_lines: tuple[Count, ...] = ()  # their places among the puzzle's lines, in the order met
    firings: Count = 0
    has_hinted: bool = False
    wares: tuple[str, ...] = ()  # one that has been sold leaves an empty id
    gift: str = ""  # the ware that a door has paid for
    restocks: Count = 0


class RunState(Saved, frozen=True, tag="run state"):
    """All that is needed to play on with a run. `Run` explains each field."""

    record: RunRecord
    board: SavedBoard | None  # with none, the board is dealt again from the seed
    rival: str = ""  # the code of the challenge being raced
    combo: Count = 1
    wrong_shades: tuple[Count, ...] = ()
    was_helped: bool = False
    seconds_left: Seconds = 0.0
    most_seconds: Seconds = 0.0
    lives: Count = 0
    clean_boards: Count = 0
    choices: dict[Count, Count] = {}  # noqa: RUF012 (msgspec copies it)
    kit: Kit | None = None
