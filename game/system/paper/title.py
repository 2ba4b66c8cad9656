"""This module defines the title that a player gives to printed pages."""

from typing import NamedTuple

from game.system.contents import ImageData


class Title(NamedTuple):
    """A title is plain text. Its lettering is printed instead if our typeface lacks a letter."""

    text: str = ""
    lettering: ImageData | None = None
