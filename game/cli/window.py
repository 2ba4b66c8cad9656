"""The commands that open the window."""

import os
from datetime import date
from typing import TYPE_CHECKING

from game.cli.errors import UsageError

if TYPE_CHECKING:
    from argparse import Namespace

    from game.scenes.common.routes import Route


def open_window(first: "Route | None" = None) -> int:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    from game.app.loop import run_game
    from game.ui.window import NoDisplay

    try:
        return run_game(first)
    except NoDisplay as error:
        raise UsageError(str(error)) from error


def play(options: "Namespace") -> int:
    from engine.reasoning.techniques import Tier
    from game.cli.inputs import readings_of
    from game.play.slots import Slot
    from game.scenes.common.routes import Choose, Preview, Start

    if options.daily and options.puzzle:
        raise UsageError("Give either a puzzle or --daily, not both.")
    if options.daily:
        return open_window(Start(Slot.daily(date.today(), Tier[options.daily.upper()])))
    if not options.puzzle:
        return open_window()
    readings = list(readings_of(options.puzzle))
    return open_window(Choose(readings) if readings[1:] else Preview(readings[0], straight_in=True))
