"""A route is a screen that a scene can ask to go to. `game.app.screens` has each one's scene."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from engine.generation.kinds import Kind
from engine.rules.puzzle import Puzzle
from game.modes.collection import Collection
from game.play.attempt import Attempt
from game.play.slots import Slot
from game.progress.items.runs import ArcadeMode
from game.progress.items.work import Version
from game.ui.input.text_entry import TextEntry

if TYPE_CHECKING:  # Home opens sooner without these.
    from engine.formats.fields import Reading
    from game.modes.arcade.challenges import Challenge
    from game.modes.arcade.run import Run
    from game.modes.journey.chapters import Chapter
    from game.modes.month_pictures import MonthPicture
    from game.modes.mosaic import Mosaic
    from game.modes.studio.desk import Desk
    from game.modes.studio.drawing import Drawing
    from game.modes.studio.gift import Gift
    from game.system.contents import ImageData


class Route(Struct, frozen=True):
    """A route's fields are passed to its scene in order, after the context."""


class Home(Route, frozen=True):
    pass


class News(Route, frozen=True):
    """Show what is new since the release that wrote the player's save."""


class Ending(Route, frozen=True):
    pass


class Journey(Route, frozen=True):
    at: Slot | None = None  # The player comes from this picture.
    goes_on: bool = False  # The chapter is only glimpsed, on the way to the next picture.


class Uncover(Route, frozen=True):
    """Show a mural or a gift in its frame, where its boards are chosen."""

    mosaic: "Mosaic"
    at: Slot | None = None  # The player comes from this board.
    goes_on: bool = False  # The picture is only glimpsed, on the way to the next board.


class Studio(Route, frozen=True):
    pass


class Draw(Route, frozen=True):
    """Work on a saved drawing, on one that has just been traced or, with neither, on a new one."""

    start: "Version | Drawing | None" = None


class MixColour(Route, frozen=True):
    desk: "Desk"


class Trace(Route, frozen=True):
    """Make a drawing from an image or, with none, ask for one."""

    image: "ImageData | None" = None
    is_offer: bool = False  # The player was looking for a puzzle in it, and there was none.


class SendGift(Route, frozen=True):
    gift: "Gift"


class Gifts(Route, frozen=True):
    """List the player's gifts, after keeping any that are arriving. A lone arrival is opened."""

    arriving: "Sequence[Gift]" = ()


class GiftCard(Route, frozen=True):
    """Print a gift as a folded card. One that the player was given can be passed on too."""

    gift: "Gift"
    is_received: bool = False


class TryGift(Route, frozen=True):
    """Play the player's own gift, with nothing saved or earned."""

    gift: "Gift"


class Album(Route, frozen=True):
    chapter: "Chapter | None" = None  # The book opens at its pages.


class Postcard(Route, frozen=True):
    """Show a chapter's scene, a mural, a gift or a month's picture by itself."""

    subject: "Chapter | Mosaic | MonthPicture"


class Arcade(Route, frozen=True):
    pass


class ArcadeRun(Route, frozen=True):
    """Resume the saved run, or else any that is under way on those boards, or else start one."""

    mode: ArcadeMode
    rival: "Challenge | None" = None
    saved: Version | None = None
    waits: bool = False  # A resumed run then opens paused, and not at its countdown.
    variant: int = 0  # This is a size or a depth. With 0, any run resumes, or the usual one starts.


class Race(Route, frozen=True):
    """Take up the challenge in some text or, with none, on the clipboard."""

    text: str | None = None
    waits: bool = True  # This is passed on to the run.


class Tally(Route, frozen=True):
    run: "Run"


class Puzzles(Route, frozen=True):
    pass


class Levels(Route, frozen=True):
    pass


class Calendar(Route, frozen=True):
    day: date | None = None  # It opens at this date, or else at today.


class FreePlay(Route, frozen=True):
    pass


class Learn(Route, frozen=True):
    pass


class Open(Route, frozen=True):
    pass


class Statistics(Route, frozen=True):
    pass


class Settings(Route, frozen=True):
    pass


class ConfirmQuit(Route, frozen=True):
    pass


class PadKeyboard(Route, frozen=True):
    """Type with a gamepad, into the entry of the text field that has this name."""

    name: str
    entry: TextEntry


class Help(Route, frozen=True):
    at_keys: bool = False


class Start(Route, frozen=True):
    """Find or make a puzzle, then play it."""

    what: Slot | Kind


class Play(Route, frozen=True):
    attempt: Attempt


class Replay(Route, frozen=True):
    attempt: Attempt


class Pack(Route, frozen=True):
    pack_id: str


class Study(Route, frozen=True):
    lesson_id: str
    practice: bool = False


class Read(Route, frozen=True):
    """Look for puzzles in a file, in some text or, with neither, on the clipboard."""

    source: Path | str | None = None
    wants_pictures: bool = False  # An image then goes to the Studio, whatever is in it.


class Choose(Route, frozen=True):
    readings: Sequence["Reading"]


class Preview(Route, frozen=True):
    reading: "Reading"
    straight_in: bool = False  # The preview is then skipped if it has nothing to warn of.


class CheckScreenshot(Route, frozen=True):
    reading: "Reading"


def showing(readings: Sequence["Reading"], straight_in: bool = False) -> Route:
    """Return the route that shows what was read: a choice, a screenshot to check or a preview."""
    if len(readings) > 1:
        return Choose(readings)
    sight = readings[0].sight
    if sight and (sight.doubt or sight.shaded or not straight_in):
        return CheckScreenshot(readings[0])
    return Preview(readings[0], straight_in)


class Edit(Route, frozen=True):
    """Type sums: those of a puzzle, of a saved draft or, with neither, of the last one typed."""

    puzzle: Puzzle | None = None
    saved: Version | None = None


class Print(Route, frozen=True):
    attempt: Attempt | None = None
    collection: Collection | None = None


class BackUp(Route, frozen=True):
    dropped: Path | None = None
