"""This module copies and pastes, without letting the clipboard's owner hold up the window.

SDL's clipboard holds only text, and on X11 only short text, so copykitten does the rest.
"""

import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import TypeAlias

import pygame

from engine.core.network import ShouldStop, Stopped
from engine.formats.fields import LARGEST_INPUT, MOST_PIXELS, Cause, ReadError
from game.system import clipboard_reader
from game.system.clipboard_reader import Offer
from game.system.contents import Content, ImageData
from game.system.desktop import run_until, without_our_libraries
from game.system.files import reason
from game.system.jobs import stop_after
from game.text.messages import say

Paste: TypeAlias = Callable[[ShouldStop], Path | Content]
PATIENCE_SECONDS = 8.0  # A large image takes a few seconds to hand over.
_LISTING_SECONDS = 2.0
_X11_TYPES = {
    Offer.FILE: [b"text/uri-list"],
    Offer.TEXT: [b"STRING", b"text/plain"],
    Offer.IMAGE: [b"image/png"],
}


class ClipboardError(Exception):
    """The clipboard cannot be used. The message says why."""


def copy(text: str) -> None:
    """Put text on the clipboard. On X11 that does not wait for its last owner."""
    if pygame.display.get_driver() == "x11":
        import copykitten  # It hands the text over from its own thread, however busy we are.

        try:
            copykitten.copy(text)
        except copykitten.CopykittenError as error:
            raise ClipboardError(error) from error
    else:
        try:
            pygame.scrap.put_text(text)
        except pygame.error as error:
            raise ClipboardError(error) from error


def copy_image(rgba: bytes, size: tuple[int, int]) -> None:
    """Put an image on the clipboard, where other programs find it as a PNG."""
    if pygame.display.get_driver() in ("dummy", "offscreen") or not find_spec("copykitten"):
        raise ClipboardError(say("only text can be copied on this computer"))
    import copykitten

    try:
        copykitten.copy_image(rgba, *size)
    except copykitten.CopykittenError as error:
        raise ClipboardError(error) from error


def begin_paste(offers: Sequence[Offer] = (Offer.FILE, Offer.TEXT, Offer.IMAGE)) -> Paste:
    """Call this on the window's thread, and give the work that it returns to a job.

    The work returns the first of these offers that the clipboard holds, or else empty text. It may
    raise ClipboardError, or ReadError for an image that is too large.
    """
    driver = pygame.display.get_driver()
    if driver in ("dummy", "offscreen"):  # With no desktop there is only SDL's own clipboard.
        return partial(_text_only, _sdl_text(), "")
    if not find_spec("copykitten"):  # It is not made for Windows on ARM.
        advice = say("Only text can be pasted on this computer. Drop a picture on the window.")
        return partial(_text_only, _sdl_text(), advice)
    if driver == "wayland":  # Only the window is given text there, and SDL does not wait for it.
        return partial(_from_desktop, offers, _sdl_text(), False)
    return partial(_from_desktop, offers, "", driver == "x11")


def _sdl_text() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeDecodeError):
        return ""


def _text_only(text: str, if_empty: str, _cancelled: ShouldStop) -> str:
    if if_empty and not text.strip():
        raise ClipboardError(if_empty)
    return text


def _from_desktop(
    offers: Sequence[Offer], known_text: str, is_x11: bool, cancelled: ShouldStop
) -> Path | Content:
    if known_text.strip():  # Only a copied file comes before it.
        offers = [offer for offer in offers if offer is Offer.FILE]
    try:
        offers = _offered_on_x11(offers, cancelled) if is_x11 else offers
        return (_run_reader(offers, cancelled) if offers else "") or known_text
    except Stopped:
        if cancelled():
            raise
        raise ClipboardError(
            say("The program that you copied from is not answering. Try copying again.")
        ) from None


def _offered_on_x11(offers: Sequence[Offer], cancelled: ShouldStop) -> Sequence[Offer]:
    """Ask xclip, if it is installed, what is on offer.

    When xclip itself holds the clipboard, it hangs on being asked for much of the wrong type.
    """
    command = ["xclip", "-selection", "clipboard", "-out", "-target", "TARGETS"]
    try:
        with without_our_libraries() as outside:
            listed = run_until(stop_after(_LISTING_SECONDS, cancelled), command, outside).stdout
    except OSError:
        return offers
    return [offer for offer in offers if any(name in listed for name in _X11_TYPES[offer])]


def _run_reader(offers: Sequence[Offer], cancelled: ShouldStop) -> Path | Content:
    script = [] if getattr(sys, "frozen", False) else ["-P", clipboard_reader.__file__]
    limits = [str(LARGEST_INPUT + 1), str(MOST_PIXELS)]  # One letter over is refused as too much.
    command = [sys.executable, *script, clipboard_reader.FLAG, *limits, *offers]
    try:
        done = run_until(stop_after(PATIENCE_SECONDS, cancelled), command)
        done.check_returncode()
    except OSError as error:
        raise ClipboardError(
            say("The clipboard cannot be used: {reason}", reason=reason(error))
        ) from error
    except subprocess.CalledProcessError as error:
        raise ClipboardError(say("What is on the clipboard is damaged or too large.")) from error
    heading, _, data = done.stdout.partition(b"\n")
    match heading.decode().split():
        case [Offer.FILE]:
            return Path(os.fsdecode(data))
        case [Offer.TEXT]:
            return data.decode()
        case [Offer.IMAGE, width, height]:
            return ImageData(data, (int(width), int(height)))
        case [Offer.HUGE_IMAGE]:
            raise ReadError(Cause.HUGE_IMAGE)
        case [Offer.UNREADABLE_IMAGE]:
            raise ClipboardError(say("What is on the clipboard is damaged or too large."))
    return ""
