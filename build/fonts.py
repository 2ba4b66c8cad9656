"""Make the game's typeface: `python build/fonts.py FOLDER`.

SDL and a PDF each draw a line of text with one font, so Nunito's Latin and Cyrillic and the
Japanese of M PLUS Rounded 1c are joined in one file for each weight. FOLDER holds their static
fonts from Google Fonts, at any depth, named like Nunito-Black.ttf or Nunito_900Black.ttf.
"""

import sys
from contextlib import suppress
from io import BytesIO
from itertools import product
from pathlib import Path

from fontTools.merge import Merger
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

import assets

# Each weight of Nunito, and the Japanese that looks as dark. Any bolder, and kanji fill in.
WEIGHTS = {"SemiBold": "Medium", "ExtraBold": "Bold", "Black": "ExtraBold"}
_ALPHABETS = {*range(0x20, 0x180), *range(0x400, 0x460), *range(0x2000, 0x2270)}
_JIS_ROWS = (1, 2, 3, 4, 5, *range(16, 48))  # signs, kana, and the 2,965 kanji of level 1
_LINE_METRICS = {
    "hhea": ("ascent", "descent", "lineGap"),
    "OS/2": ("sTypoAscender", "sTypoDescender", "sTypoLineGap", "usWinAscent", "usWinDescent"),
}
_COPYRIGHT, _FAMILY, _FULL_NAME, _POSTSCRIPT_NAME = 0, 1, 4, 6


def japanese_characters() -> set[int]:
    """More than the messages use, so that a corrected word or a player's folder is drawn too."""
    found = {ord("～")}
    for row, cell in product(_JIS_ROWS, range(1, 95)):
        with suppress(UnicodeDecodeError):
            found.add(ord(bytes((0xA0 + row, 0xA0 + cell)).decode("euc_jp")))
    return found


def source(folder: Path, family: str, weight: str) -> TTFont:
    return TTFont(next(folder.rglob(f"{family}*[-0]{weight}.ttf")), recalcTimestamp=False)


def subset(font: TTFont, characters: set[int], options: Options) -> BytesIO:
    subsetter, written = Subsetter(options), BytesIO()
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    font.save(written)
    return written


def joined(folder: Path, weight: str) -> TTFont:
    nunito, rounded = source(folder, "Nunito", weight), source(folder, "MPLUS", WEIGHTS[weight])
    alphabets = _ALPHABETS & set(nunito.getBestCmap())
    bare = Options(hinting=False, drop_tables=["GSUB", "GPOS", "GDEF", "vhea", "vmtx", "BASE"])
    parts = [
        subset(
            nunito,
            alphabets,
            Options(notdef_outline=True, layout_features=["kern"], drop_tables=["STAT", "GSUB"]),
        ),
        subset(rounded, japanese_characters() - alphabets, bare),
    ]
    font = Merger().merge(parts)
    for table, fields in _LINE_METRICS.items():
        for field in fields:
            setattr(font[table], field, getattr(nunito[table], field))
    names = {
        _COPYRIGHT: " ".join(each["name"].getDebugName(_COPYRIGHT) for each in (nunito, rounded)),
        _FAMILY: f"Kakurasu {weight}",
        _FULL_NAME: f"Kakurasu {weight}",
        _POSTSCRIPT_NAME: f"Kakurasu-{weight}",
    }
    for name_id, name in names.items():
        font["name"].setName(name, name_id, 3, 1, 0x409)
    for table in font["cmap"].tables:  # French parts its thousands with it, and Nunito has none
        table.cmap[ord("\N{NARROW NO-BREAK SPACE}")] = table.cmap[ord("\N{THIN SPACE}")]
    font["post"].formatType = 3  # glyphs need no names
    return font


if __name__ == "__main__":
    for each in WEIGHTS:
        joined(Path(sys.argv[1]), each).save(assets.FOLDER / "fonts" / f"Kakurasu-{each}.ttf")
