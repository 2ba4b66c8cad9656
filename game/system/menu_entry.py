"""This module adds the game to a Linux desktop's applications menu, and takes it out again."""

import re
import sys
from pathlib import Path

import platformdirs

import assets
from game.system.files import FileError, reason, write_whole
from game.text.messages import say

HAS_MENU = sys.platform == "linux"
_ESCAPES = str.maketrans({"\\": r"\\", "\n": r"\n", "\r": r"\r", "\t": r"\t"})


def _entry_and_icon() -> tuple[Path, Path]:
    data = platformdirs.user_data_path()
    return data / "applications/kakurasu.desktop", data / "icons/hicolor/scalable/apps/kakurasu.svg"


def _quoted(argument: str) -> str:
    """Quote one argument of `Exec`, as the Desktop Entry Specification asks."""
    return '"' + re.sub(r'(["`$\\])', r"\\\1", argument).replace("%", "%%") + '"'


def _entry() -> bytes:
    """Write the entry that starts this copy of the game."""
    command, keys = [sys.executable], {"TryExec": sys.executable}
    if not getattr(sys, "frozen", False):
        command += ["-m", "game"]
        keys["Path"] = str(assets.FOLDER.parent)
    if {"%", "="} & set(sys.executable):
        # Desktops refuse these signs in the name of a program, but not in an argument.
        command = ["/bin/sh", "-c", 'exec "$0" "$@"', *command]
    keys["Exec"] = " ".join(map(_quoted, command))
    lines = "".join(f"{key}={value.translate(_ESCAPES)}\n" for key, value in keys.items())
    template = (assets.FOLDER / "kakurasu.desktop").read_text(encoding="utf-8")
    return template.replace("Exec=kakurasu\n", lines).encode()


def is_in_menu() -> bool:
    """Tell whether the menu starts this copy of the game, and not some other."""
    try:
        return _entry_and_icon()[0].read_bytes() == _entry()
    except (OSError, UnicodeEncodeError):
        return False


def add_to_menu() -> None:
    entry, icon = _entry_and_icon()
    try:
        for path, data in {
            icon: (assets.FOLDER / "icon.svg").read_bytes(),
            entry: _entry(),
        }.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, data, replace=True)
    except UnicodeEncodeError as error:
        raise FileError(
            say("The menu cannot name the game's folder, since its path is not valid text.")
        ) from error
    except OSError as error:
        raise _refusal(error) from error


def remove_from_menu() -> None:
    try:
        for path in _entry_and_icon():
            path.unlink(missing_ok=True)
    except OSError as error:
        raise _refusal(error) from error


def _refusal(error: OSError) -> FileError:
    return FileError(
        say("{path} cannot be written: {reason}.", path=error.filename, reason=reason(error))
    )
