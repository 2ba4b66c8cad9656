"""The commands, their flags and their help."""

import argparse
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Any, NoReturn

from engine.generation.kinds import SIZES
from engine.rules.rulers import TWISTS, Twist
from game import VERSION
from game.cli.errors import UsageError
from game.modes.dailies import DAILY_KINDS
from game.modes.studio.fitting import SIDES
from game.modes.studio.gift import LONGEST_MESSAGE, LONGEST_TITLE, plain_text
from game.progress.items.runs import ArcadeMode
from game.progress.languages import ENGLISH, LANGUAGES
from game.system.paper.sheets import GRIDS, PAPERS
from game.text.formats import number
from game.text.messages import say, set_language, translatable

MOST_GENERATED = 1_000_000
_EXAMPLES = translatable("""\
examples:
  kakurasu                                     open the game
  kakurasu play --daily easy                   go straight to today's Easy puzzle
  kakurasu solve r6.10.10.8.5-c7.6.10.6.8 --steps
  kakurasu generate --size 7 --difficulty hard --seed 1 --json
  kakurasu generate --size 6 --count 12 | kakurasu print - --output class.pdf --solutions

PUZZLE is a code, a text file of one puzzle or many, a PNG or JPEG, or - for standard input.
Exit status: 0 on success, 1 if a puzzle has no single solution, 2 for bad usage or input.
""")


class _Parser(argparse.ArgumentParser):
    def add_argument(self, *names: str, **how: Any) -> argparse.Action:
        if "choices" in how:
            how.setdefault("type", str.lower)  # A choice may be typed in any case.
        return super().add_argument(*names, **how)

    def error(self, message: str) -> NoReturn:
        raise UsageError(
            say("{problem} (see {command} --help)", problem=message, command=self.prog)
        )


def _count(text: str) -> int:
    if not (text.isdecimal() and len(text) < 9 and 1 <= int(text) <= MOST_GENERATED):
        most = number(MOST_GENERATED)
        problem = say("{text} is not a number from 1 to {most}", text=repr(text), most=most)
        raise argparse.ArgumentTypeError(problem)
    return int(text)


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        problem = say("{text} is not a date of the form YYYY-MM-DD", text=repr(text))
        raise argparse.ArgumentTypeError(problem) from None


def _side(text: str) -> int:
    if text not in map(str, SIDES):
        problem = say("{text} is not a size from 4 to 48", text=repr(text))
        raise argparse.ArgumentTypeError(problem)
    return int(text)


def _text_up_to(most: int) -> Callable[[str], str]:
    def checked(text: str) -> str:
        if len(plain_text(text)) > most:
            raise argparse.ArgumentTypeError(say("the limit is {most} characters", most=most))
        return text

    return checked


def _language_flag() -> _Parser:
    parser = _Parser(prog="kakurasu", add_help=False)
    purpose = say("the language of the window, of explanations and of PDFs")
    parser.add_argument("--lang", choices=LANGUAGES, help=purpose)
    return parser


def parse(arguments: list[str]) -> argparse.Namespace:
    """It takes up `--lang` first, so that help and complaints are in that language too."""
    asked, others = _language_flag().parse_known_args(arguments)
    set_language(asked.lang or ENGLISH)
    options = _commands().parse_args(others or ["play"])
    options.lang = asked.lang
    return options


def _commands() -> argparse.ArgumentParser:
    raw = argparse.RawDescriptionHelpFormatter
    description = say("Shade cells so that each line's weights make its sum.")
    parser = _Parser(
        prog="kakurasu", description=description, epilog=say(_EXAMPLES), formatter_class=raw
    )
    parser.add_argument("--version", action="version", version=f"kakurasu {VERSION}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(
        name: str, purpose: str, example: str, lists: bool = False
    ) -> Callable[..., object]:
        typed = f"kakurasu {name} {example}"
        epilog = say("example:\n  {command}", command=typed)
        sub = commands.add_parser(
            name,
            help=purpose,
            description=purpose,
            epilog=epilog,
            formatter_class=raw,
            parents=[_language_flag()],
        )
        if lists:
            sub.add_argument("--json", action="store_true", help=say("one JSON object a line"))
            sub.add_argument("--steps", action="store_true", help=say("add the explained solution"))
        return sub.add_argument

    puzzle_help = say("a code, a text file, a picture, or - for standard input")
    swap_help = say("exchange the rows and the columns")
    force_help = say("replace the file if it exists")

    add = command("play", say("open the window, on a board if one is named"), "--daily easy")
    add("puzzle", nargs="?", metavar="PUZZLE", help=puzzle_help)
    add("--daily", choices=DAILY_KINDS, help=say("one of today's puzzles"))
    add("--journey", type=int, metavar="N", help=say("the Journey's Nth picture, open yet or not"))
    add("--mural", type=int, metavar="N", help=say("the Nth mural, open yet or not"))
    arcade_help = say("start a run; or give a friend's challenge code as PUZZLE")
    add("--arcade", choices=[mode.value for mode in ArcadeMode], help=arcade_help)

    add = command(
        "generate", say("make distinct, verified puzzles"), "--size 7 --difficulty hard", lists=True
    )
    add("--size", type=int, required=True, metavar="N", help=say("cells on a side, from 4 to 12"))
    add(
        "--difficulty",
        choices=[tier.id for tier in SIZES],
        help=say("easy unless sums are missing"),
    )
    add(
        "--missing-sums",
        action="store_true",
        help=say("leave sums out; with no difficulty, all that can go"),
    )
    twists = [twist.value for twist in (Twist.CLASSIC, *TWISTS)]
    twist_help = say("a twist, in sizes 5 to 9: {twists}", twists=", ".join(TWISTS))
    add("--weights", choices=twists, default=Twist.CLASSIC, metavar="TWIST", help=twist_help)
    add("--seed", metavar="S", help=say("the same seed gives the same puzzles everywhere"))
    add("--count", type=_count, default=1, metavar="K", help=say("how many (1)"))

    add = command(
        "solve",
        say("count solutions, solve and rate"),
        "r6.10.10.8.5-c7.6.10.6.8 --steps",
        lists=True,
    )
    add("puzzles", nargs="+", metavar="PUZZLE", help=puzzle_help)
    add("--swap", action="store_true", help=swap_help)
    add("--no-rating", action="store_true", help=say("only count and solve"))

    add = command(
        "daily", say("a date's three puzzles, easiest first"), "--date 2027-01-01", lists=True
    )
    add("--date", type=_date, metavar="YYYY-MM-DD", help=say("today unless given"))
    add("--rush", action="store_true", help=say("the first 30 boards of its Daily Rush instead"))
    add("--weekly", action="store_true", help=say("the weekly that holds the date instead"))
    add("--monthly", action="store_true", help=say("the monthly that holds the date instead"))

    command("journey", say("every picture of the Journey, in order"), "--json", lists=True)

    command("murals", say("every board of every mural"), "--json", lists=True)

    add = command(
        "make", say("turn a picture into fair boards and a gift"), "cat.png --title Tom", lists=True
    )
    add("picture", metavar="PICTURE", help=say("a PNG or JPEG, or - for standard input"))
    add("--size", type=_side, metavar="N", help=say("cells on the longer side, from 4 to 48"))
    add(
        "--difficulty", choices=["easy", "medium", "hard"], help=say("no board is harder than this")
    )
    on_the_win = say("shown when the gift is solved")
    add("--title", type=_text_up_to(LONGEST_TITLE), default="", metavar="T", help=on_the_win)
    add("--message", type=_text_up_to(LONGEST_MESSAGE), default="", metavar="M", help=on_the_win)

    command("levels", say("every level, in pack order"), "--json", lists=True)

    add = command("stats", say("your figures"), "--json")
    add("--json", action="store_true", help=say("one JSON object"))

    add = command(
        "print", say("make a PDF of puzzles"), "puzzles.txt --output sheet.pdf --solutions"
    )
    add("puzzles", nargs="+", metavar="PUZZLE", help=puzzle_help)
    add("--output", type=Path, required=True, metavar="FILE.pdf", help=say("where to write"))
    add(
        "--per-page",
        type=int,
        choices=GRIDS,
        help=say("as few as hold them all, up to 4, unless given"),
    )
    add(
        "--solutions",
        action="store_true",
        help=say("add answer pages, which count as a hint in your records"),
    )
    add(
        "--key",
        type=Path,
        metavar="FILE.pdf",
        help=say("write the answers small, in a file of their own; they too count as a hint"),
    )
    add(
        "--title",
        type=_text_up_to(LONGEST_TITLE),
        default="",
        metavar="T",
        help=say("the heading of each page"),
    )
    add("--paper", choices=PAPERS, default="a4", help=say("a4 unless given"))
    add("--swap", action="store_true", help=swap_help)
    add("--force", action="store_true", help=force_help)

    add = command(
        "backup", say("write all progress and settings to a file"), "mine.kakurasu-backup"
    )
    add("file", type=Path, metavar="FILE")
    add("--force", action="store_true", help=force_help)

    add = command(
        "restore", say("merge a backup in, losing nothing on either side"), "mine.kakurasu-backup"
    )
    add("file", type=Path, metavar="FILE")

    return parser
