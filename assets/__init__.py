"""Fonts, translations, the icon, the scenery, the level packs and the Journey's pictures."""

from pathlib import Path

FOLDER = Path(__file__).parent
