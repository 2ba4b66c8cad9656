"""This module runs the commands that open the window, and picks the first screen."""

import gc
import os
from datetime import date
from typing import TYPE_CHECKING

from game.cli.errors import UsageError
from game.text.messages import say

if TYPE_CHECKING:
    from argparse import Namespace

    from game.scenes.common.routes import Route


def open_window(first: "Route | None" = None, language: str | None = None) -> int:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    gc.disable()  # Imports make no garbage, so collecting would only slow the launch.
    from game.app.loop import run_game
    from game.ui.window import NoDisplay

    gc.freeze()
    gc.enable()
    try:
        return run_game(first, language)
    except NoDisplay as error:
        raise UsageError(str(error)) from error


def _race(text: str) -> "Route":
    from game.modes.arcade.challenges import BadChallenge, challenge_in
    from game.scenes.common.routes import Race
    from game.text.modes.arcade import why_no_race

    try:
        rival = challenge_in(text)
    except BadChallenge as error:
        raise UsageError(why_no_race(error)) from error
    return Race(rival.code, waits=False)


def _picture(number: int) -> "Route":
    from game.modes.journey.stations import stations
    from game.scenes.common.routes import Start

    if not 1 <= number <= len(stations()):
        raise UsageError(say("--journey takes a number from 1 to {last}.", last=len(stations())))
    return Start(stations()[number - 1].slot)


def _mural(number: int) -> "Route":
    from game.modes.journey.murals import murals
    from game.scenes.common.routes import Uncover

    if not 1 <= number <= len(murals()):
        raise UsageError(say("--mural takes a number from 1 to {last}.", last=len(murals())))
    return Uncover(murals()[number - 1])


def play(options: "Namespace") -> int:
    return open_window(_first_screen(options), options.lang)


def _first_screen(options: "Namespace") -> "Route | None":
    from engine.reasoning.techniques import Tier
    from game.cli.inputs import gifts_or_readings_of
    from game.modes.arcade.challenges import holds_challenge
    from game.play.slots import Slot
    from game.progress.items.runs import ArcadeMode
    from game.scenes.common.routes import ArcadeRun, Gifts, Start, showing

    if options.daily and options.puzzle:
        raise UsageError(say("Give either a puzzle or --daily, not both."))
    if options.arcade and (options.daily or options.puzzle):
        raise UsageError(say("--arcade cannot go with a puzzle, a challenge or --daily."))
    if options.journey is not None and (options.arcade or options.daily or options.puzzle):
        raise UsageError(say("--journey cannot go with a puzzle, --arcade or --daily."))
    if options.mural is not None:
        if options.journey is not None or options.arcade or options.daily or options.puzzle:
            raise UsageError(
                say("--mural cannot go with a puzzle, --journey, --arcade or --daily.")
            )
        return _mural(options.mural)
    if options.journey is not None:
        return _picture(options.journey)
    if options.arcade:
        return ArcadeRun(ArcadeMode(options.arcade))
    if holds_challenge(options.puzzle or ""):
        return _race(options.puzzle)
    if options.daily:
        return Start(Slot.daily(date.today(), Tier[options.daily.upper()]))
    if not options.puzzle:
        return None
    gifts, readings = gifts_or_readings_of(options.puzzle)
    return Gifts(gifts) if gifts else showing(readings, straight_in=True)
