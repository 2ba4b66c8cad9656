"""This module puts into words each way in which a scene's work may be expected to fail."""

from engine.formats.fields import ReadError
from engine.generation.kinds import GenerationError
from game.modes.arcade.challenges import BadChallenge
from game.modes.studio.gift import GiftError
from game.system.clipboard import ClipboardError
from game.system.files import FileError
from game.text.formats import sentences
from game.text.gifts import why_not_opened
from game.text.messages import say
from game.text.modes.arcade import why_no_race
from game.text.puzzles.reading import fault_text
from game.text.puzzles.verdicts import why_not_made


def why_failed(error: Exception) -> str:
    """Return what to tell the player. Any other error is the game's own fault, and is raised."""
    match error:
        case FileError() | ClipboardError():
            return str(error)
        case GenerationError():
            return why_not_made(error)
        case ReadError():
            return sentences(say("That did not open."), fault_text(error))
        case GiftError():
            return why_not_opened(error)
        case BadChallenge():
            return why_no_race(error)
    raise error
