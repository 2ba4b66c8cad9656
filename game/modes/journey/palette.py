"""These are the colours of the Journey's pictures, each under the letter that draws it."""

from game.modes.picture import Colour

PALETTE: dict[str, Colour] = {
    "k": (42, 33, 64),  # ink
    "n": (92, 96, 140),  # slate
    "e": (152, 162, 196),  # grey
    "s": (205, 215, 236),  # silver
    "w": (255, 251, 243),  # white
    "c": (255, 226, 176),  # cream
    "t": (226, 166, 100),  # tan
    "u": (172, 106, 60),  # brown
    "d": (118, 70, 50),  # dark brown
    "m": (186, 46, 80),  # maroon
    "r": (242, 73, 88),  # red
    "o": (255, 134, 54),  # orange
    "a": (252, 180, 44),  # amber
    "y": (255, 223, 82),  # yellow
    "l": (170, 226, 98),  # lime
    "g": (78, 196, 110),  # green
    "f": (38, 142, 94),  # forest green
    "j": (32, 156, 170),  # jade
    "q": (72, 222, 204),  # turquoise
    "i": (174, 230, 255),  # ice
    "b": (76, 168, 245),  # blue
    "z": (56, 106, 212),  # deep blue
    "x": (118, 76, 198),  # purple
    "v": (172, 130, 244),  # violet
    "h": (240, 98, 158),  # rose
    "p": (255, 168, 200),  # pink
}
