"""Fonts, the icon and the level packs."""

from pathlib import Path

FOLDER = Path(__file__).parent
