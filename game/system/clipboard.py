"""The clipboard. SDL's holds only text, and on X11 only short text, so copykitten does the rest."""

from contextlib import suppress
from pathlib import Path

import pygame

from game.system.contents import Content, Picture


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
    with suppress(copykitten.CopykittenError, IndexError):
        return Path(str(copykitten.paste_paths()[0]).rstrip("\r"))
    if not (text := pasted_text()).strip():
        with suppress(copykitten.CopykittenError):
            pixels, width, height = copykitten.paste_image()
            return Picture(pixels, (width, height))
    return text


def _is_x11() -> bool:
    return pygame.display.get_driver() == "x11"
