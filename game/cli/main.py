"""The one program: picks the command, and turns every failure into a line and an exit status."""

import errno
import gc
import io
import os
import sys
from typing import NoReturn

from engine.generation.kinds import GenerationError
from game.cli.errors import UsageError
from game.system.files import FileError, reason
from game.text.messages import say

INTERRUPTED, PIPE_CLOSED = 130, 141


def main(arguments: list[str]) -> int:
    # Each command imports only what it needs, so that neither the window nor `solve` starts slowly.
    if not arguments:
        from game.cli.window import open_window

        return open_window()
    from game.cli.arguments import parse

    if len(arguments) == 1 and "." in arguments[0] and os.path.isfile(arguments[0]):
        arguments = ["play", *arguments]  # a file dropped on the program's icon

    options = parse(arguments)
    if options.command == "play":
        from game.cli.window import play

        return play(options)
    if options.command == "make":
        from game.cli.making import make

        return make(options)
    if options.command in ("stats", "backup", "restore"):
        from game.cli.progress import COMMANDS
    else:
        from game.cli.puzzles import COMMANDS
    return COMMANDS[options.command](options)


def run() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A Windows pipe would otherwise be in a code page that lacks some of our signs.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    status = status_of(sys.argv[1:])
    gc.freeze()  # or Python would look through all of it for cycles as it exits
    sys.exit(status)


def status_of(arguments: list[str]) -> int:
    try:
        try:
            return main(arguments)
        finally:
            print(end="", flush=True)
    except KeyboardInterrupt:
        return INTERRUPTED
    except (UsageError, FileError) as error:
        message = str(error)
    except GenerationError as error:
        from game.text.puzzles.verdicts import why_not_made

        message = why_not_made(error)
    except OSError as error:
        _abandon_output()
        if error.errno == errno.EPIPE or (error.errno == errno.EINVAL and os.name == "nt"):
            return PIPE_CLOSED
        message = say("The output cannot be written: {reason}.", reason=reason(error))
    except Exception as error:
        from game.system.crash_log import log_error

        message = log_error(error)
    if sys.stderr:
        print(f"kakurasu: {' '.join(message.splitlines())}", file=sys.stderr)
    elif sys.platform == "win32":  # a program with no console window has nowhere to print
        import pygame

        pygame.display.message_box("Kakurasu", message, "error")
    return 2


def _abandon_output() -> None:
    """Python flushes once more as it exits, and would print a complaint if that failed too."""
    if sys.stdout:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
