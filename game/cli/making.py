"""The `make` command turns an image into fair boards, and a gift of them all."""

import sys
from argparse import Namespace
from pathlib import Path

from engine.formats.fields import ReadError
from engine.reasoning.techniques import Tier
from game.cli.errors import UsageError
from game.cli.output import as_json, as_text, json_line
from game.cli.progress import open_saves
from game.modes.studio.fitting import answers_in, fit_picture
from game.modes.studio.gift import Gift
from game.modes.studio.gift_code import gift_code
from game.modes.studio.shading import shading_for
from game.modes.verdict import Verdict
from game.system.contents import read_file, read_standard_input
from game.system.tracing import USUAL_SIZE, Original
from game.text.gifts import shortfall_text
from game.text.messages import say
from game.text.puzzles.reading import fault_text


def make(options: Namespace) -> int:
    original = _original(options.picture)
    exact = None if options.size else original.pixel_art
    width, colours = exact or original.traced(options.size or USUAL_SIZE)
    tier = Tier[options.difficulty.upper()] if options.difficulty else None
    picture = fit_picture(options.title, width, colours, shading_for(colours, width), tier)
    code = gift_code(Gift(picture, options.message))
    with open_saves() as saves:
        saves.note_answers_shown(answers_in(picture))
    for piece in picture.pieces:
        verdict = Verdict.of(picture.make(piece))
        if options.json:
            place = {"top": piece.top, "left": piece.left}
            gift = {"gift": code} if piece is picture.pieces[0] else {}
            print(json_line(as_json(verdict, options.steps) | place | gift))
        else:
            row, column = piece.top + 1, piece.left + 1
            title = say("Board at row {row}, column {column}", row=row, column=column)
            print(as_text(verdict, title, solved=False, with_steps=options.steps))
    if not options.json:
        print(say("Send this code as a gift:"), code, sep="\n")
    if tier and (shortfall := shortfall_text(picture, tier)):
        print(f"kakurasu: {shortfall}", file=sys.stderr)
    return 0


def _original(argument: str) -> Original:
    """Decode the image in a file or on standard input, or raise UsageError."""
    try:
        content = read_standard_input() if argument == "-" else read_file(Path(argument))
        if not isinstance(content, str):
            return Original(content.data)
        fault = say("This is not a PNG or a JPEG.")
    except ReadError as error:
        fault = fault_text(error)
    raise UsageError(say("{place}: {fault}", place=argument, fault=fault))
