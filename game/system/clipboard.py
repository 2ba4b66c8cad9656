"""The clipboard. SDL's holds only text, and on X11 only short text, so copykitten does the rest."""

import subprocess
from contextlib import suppress
from pathlib import Path

import pygame

from game.system.contents import Content, Picture
from game.system.desktop import without_our_libraries

_PATIENCE = 1


class ClipboardError(Exception):
    pass


def copy(text: str) -> None:
    import copykitten

    # Whichever pastes must also copy: on X11, either would wait in vain for the other's answer.
    try:
        (copykitten.copy if _is_x11() else pygame.scrap.put_text)(text)
    except (pygame.error, copykitten.CopykittenError) as error:
        raise ClipboardError(error) from error


def pasted_text() -> str:
    import copykitten

    with suppress(pygame.error, UnicodeDecodeError, copykitten.CopykittenError):
        return copykitten.paste() if _is_x11() else pygame.scrap.get_text()
    return ""


def pasted() -> Path | Content:
    """A file that was copied, or else text, or else a picture."""
    import copykitten

    if pygame.display.get_driver() in ("dummy", "offscreen"):  # no desktop, and so only SDL's own
        return pasted_text()
    offered = _types_offered() if _is_x11() else None
    if offered is None or "text/uri-list" in offered:
        with suppress(copykitten.CopykittenError, IndexError):
            return Path(str(copykitten.paste_paths()[0]).rstrip("\r"))
    has_text = offered is None or "STRING" in offered or "text/plain" in offered
    if has_text and (text := pasted_text()).strip():
        return text
    if offered is None or "image/png" in offered:
        with suppress(copykitten.CopykittenError):
            pixels, width, height = copykitten.paste_image()
            return Picture(pixels, (width, height))
    return ""


def _types_offered() -> str | None:
    """xclip hangs when it holds much and is asked for the wrong type. Where it is, ask it first."""
    command = ["xclip", "-selection", "clipboard", "-out", "-target", "TARGETS"]
    try:
        with without_our_libraries() as outside:
            listed = subprocess.run(command, env=outside, capture_output=True, timeout=_PATIENCE)
    except subprocess.TimeoutExpired:
        return ""
    except OSError:
        return None
    return listed.stdout.decode(errors="replace")


def _is_x11() -> bool:
    return pygame.display.get_driver() == "x11"
