"""This small program reads the clipboard for the game, and writes it to its standard output.

It runs apart because copykitten stops every Python thread while it waits for the clipboard's
owner, and decodes an image of any size. It imports nothing of the game's, so it starts quickly.
"""

import os
import sys
from enum import StrEnum, auto

FLAG = "--read-clipboard"  # Given this first, the built executable becomes this program.


class Offer(StrEnum):
    """The first line of the output says which of these follows it."""

    FILE = auto()
    TEXT = auto()
    IMAGE = auto()  # Its line also gives the width and the height.
    HUGE_IMAGE = auto()
    UNREADABLE_IMAGE = auto()


def _read(offer: Offer, most_letters: int, most_pixels: int) -> tuple[str, bytes] | None:
    """Return the first line and the rest of the output, if the clipboard holds this offer."""
    import copykitten

    try:
        if offer is Offer.FILE:
            paths = copykitten.paste_paths()
            return (offer, os.fsencode(paths[0]).rstrip(b"\r")) if paths else None
        if offer is Offer.TEXT:
            text = copykitten.paste()
            return (offer, text[:most_letters].encode()) if text.strip() else None
        pixels, width, height = copykitten.paste_image()
    except copykitten.CopykittenError as error:
        is_unreadable = offer is Offer.IMAGE and "could not be converted" in str(error)
        return (Offer.UNREADABLE_IMAGE, b"") if is_unreadable else None
    if width * height > most_pixels:
        return Offer.HUGE_IMAGE, b""
    return f"{offer} {width} {height}", pixels


def main() -> None:
    """Write out the first offer that the clipboard holds, of those named on the command line."""
    _flag, most_letters, most_pixels, *offers = sys.argv[1:]
    for offer in offers:
        if found := _read(Offer(offer), int(most_letters), int(most_pixels)):
            sys.stdout.buffer.writelines([f"{found[0]}\n".encode(), found[1]])
            sys.stdout.buffer.flush()
            return


if __name__ == "__main__":
    main()
