"""List the typefaces that the model learns from, and those kept apart to measure it.

They are Debian's packages, found under /usr/share or under the folder in KAKURASU_FONTS.
"""

import os
import re
from functools import cache
from pathlib import Path

import assets

# Each package, and how the names of its files start.
LEARNT = {
    "fonts-b612": "B612",
    "fonts-cantarell": "Cantarell",
    "fonts-comic-neue": "ComicNeue",
    "fonts-crosextra-carlito": "Carlito",
    "fonts-dejavu-core": "DejaVuSans",
    "fonts-dejavu-extra": "DejaVuSerif",
    "fonts-dosis": "Dosis",
    "fonts-hack": "Hack",
    "fonts-inconsolata": "Inconsolata",
    "fonts-jetbrains-mono": "JetBrainsMono-",
    "fonts-jura": "Jura",
    "fonts-league-spartan": "LeagueSpartan",
    "fonts-lmodern": "lmroman10|lmsans10|lmmono10",
    "fonts-manrope": "Manrope",
    "fonts-open-sans": "OpenSans",
    "fonts-oxygen": "Oxygen",
    "fonts-quicksand": "Quicksand",
    "fonts-roboto-slab": "RobotoSlab",
    "fonts-roboto-unhinted": "Roboto-|RobotoCondensed",
    "fonts-sil-andika": "Andika",
    "fonts-urw-base35": "NimbusSans|NimbusRoman|NimbusMono|URWGothic|URWBookman|C059|P052",
    "fonts-vollkorn": "Vollkorn",
    "fonts-wine": "tahoma",
}
KEPT_APART = {
    "fonts-cabin": "Cabin",
    "fonts-clear-sans": "ClearSans",
    "fonts-comfortaa": "Comfortaa",
    "fonts-courier-prime": "Courier Prime",
    "fonts-crosextra-caladea": "Caladea",
    "fonts-firacode": "FiraCode",
    "fonts-go": "Go-",
    "fonts-karla": "Karla-",
    "fonts-lato": "Lato",
    "fonts-linuxlibertine": "LinLibertine_R|LinBiolinum_R",
    "fonts-paratype": "PTS|PTF|PTM|PTN",
    "fonts-play": "Play-",
    "fonts-sil-charis": "CharisSIL",
    "fonts-sora": "Sora",
}
_TOO_FINE = re.compile("thin|hairline|extralight", re.I)


def families(packages: dict[str, str]) -> list[list[Path]]:
    """Return the font files of each family in those packages, without the finest weights."""
    found = []
    for package, starts in packages.items():
        for start in starts.split("|"):
            files = [file for file in _installed() if file.name.startswith(start)]
            if not files:
                raise LookupError(f"{package} is not installed")
            found.append([file for file in files if not _TOO_FINE.search(file.name)])
    return found


def our_own() -> list[Path]:
    """Return the font files that the game itself uses."""
    return sorted((assets.FOLDER / "fonts").glob("*.[ot]tf"))


@cache
def _installed() -> list[Path]:
    root = Path(os.environ.get("KAKURASU_FONTS", "/usr/share"))
    files = [file for folder in ("fonts", "texmf", "wine") for file in (root / folder).rglob("*")]
    by_name = {file.name: file for file in sorted(files) if file.suffix in (".otf", ".ttf")}
    return [by_name[name] for name in sorted(by_name)]
