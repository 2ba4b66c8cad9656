"""A run's scenery and music follow how far it has come."""

from game.modes.arcade.run import Run
from game.modes.expedition.trail import BOARDS, act_of
from game.ui.arcade.heat import arcade_backdrop
from game.ui.paint.backdrops import Backdrop


def backdrop_of(run: Run, theme_id: str, heat: int, is_ahead: bool = False) -> Backdrop:
    """Give the Arcade at this heat, or the act of an Expedition's board or of the one ahead."""
    if not run.rules.depth:
        return arcade_backdrop(theme_id, heat)
    index = run.board_number if is_ahead else run.board_number - 1
    return Backdrop(f"act-{act_of(index % BOARDS)}")  # An endless run goes round the acts again.


def music_layers(run: Run, is_at_stall: bool) -> int:
    if run.rules.depth:
        return 1 if is_at_stall else 3 if run.guardian else 2
    return run.board_number if run.rules.stopwatch else run.combo
