"""What the player is told about the save."""

from pathlib import Path
from typing import TypeAlias

from msgspec import Struct

from game.text.formats import sentences
from game.text.messages import say, say_count


class CannotSave(Struct, frozen=True):
    folder: Path
    reason: str

    @property
    def text(self) -> str:
        return say("Cannot save in {folder}: {reason}.", folder=self.folder, reason=self.reason)

    @property
    def advice(self) -> str:
        return say("You can play on, and the game will save as soon as it can.")


class FromNewerRelease(Struct, frozen=True):
    @property
    def text(self) -> str:
        return say(
            "This save is from a newer Kakurasu, so it is left untouched. "
            "Update the game to use it."
        )

    @property
    def advice(self) -> str:
        return say("You can play on, but nothing will be saved.")


class WasDamaged(Struct, frozen=True):
    set_aside_as: Path
    had_backup: bool

    @property
    def text(self) -> str:
        if self.had_backup:
            return say(
                "Your save was damaged, and is set aside as {path}. Your progress is back from "
                "the automatic backups and from what could still be read.",
                path=self.set_aside_as,
            )
        return say(
            "Your save was damaged, and is set aside as {path}. There was no automatic backup to "
            "read; what could be read of the save is kept.",
            path=self.set_aside_as,
        )


class WasMissing(Struct, frozen=True):
    folder: Path
    had_backup: bool

    @property
    def text(self) -> str:
        if not self.had_backup:
            return say(
                "Your save was missing from {folder}, and no automatic backup could be read.",
                folder=self.folder,
            )
        return say(
            "Your save was missing from {folder}. "
            "Your progress is back from the automatic backups.",
            folder=self.folder,
        )


class WasBehind(Struct, frozen=True):
    @property
    def text(self) -> str:
        return say("Your save had lost some progress. It is back from the automatic backups.")


Problem: TypeAlias = CannotSave | FromNewerRelease  # it stands until saving works again
Notice: TypeAlias = WasDamaged | WasMissing | WasBehind  # it is told once


class BackedUp(Struct, frozen=True):
    path: Path
    results: int
    puzzles: int

    @property
    def text(self) -> str:
        return say(
            "Backed up {results} and {puzzles} to {path}",
            results=_results(self.results),
            puzzles=_puzzles(self.puzzles),
            path=self.path,
        )


class Restored(Struct):
    """How many of each thing a restore changed."""

    results: int = 0
    puzzles: int = 0
    others: int = 0  # arcade runs, drawings, gifts, drafts, settings and choices
    behind_undo: int = 0  # boards that were showing here, and that Undo now leads back to
    set_aside: int = 0  # and those that Other board brings back
    kept_twice: int = 0  # runs and drafts that went one way here and another way there

    @property
    def text(self) -> str:
        if self == Restored():
            return say("Everything in that backup was already here.")
        told = [say("Merged in arcade runs, drawings, gifts, drafts or settings.")]
        if self.results or self.puzzles:
            results, puzzles = _results(self.results), _puzzles(self.puzzles)
            told = [say("Merged in {results} and {puzzles}.", results=results, puzzles=puzzles)]
        if self.kept_twice:
            told.append(
                say_count(
                    "{count} run or draft went another way there, so both versions are kept.",
                    "{count} runs or drafts went another way there, so both versions are kept.",
                    self.kept_twice,
                )
            )
        if self.behind_undo:
            told.append(
                say_count(
                    "{count} board here was replaced. Open its puzzle, and Undo leads back to it.",
                    "{count} boards here were replaced. In each puzzle, Undo leads back to yours.",
                    self.behind_undo,
                )
            )
        if self.set_aside:
            told.append(
                say_count(
                    "{count} board here was set aside. Other board, on its puzzle's win or pause "
                    "screen, brings it back.",
                    "{count} boards here were set aside. Other board, on each puzzle's win or "
                    "pause screen, brings them back.",
                    self.set_aside,
                )
            )
        if not (self.behind_undo or self.set_aside):
            told.append(say("Nothing here was lost."))
        return sentences(*told)


def _results(count: int) -> str:
    return say_count("{count} result", "{count} results", count)


def _puzzles(count: int) -> str:
    return say_count("{count} saved puzzle", "{count} saved puzzles", count)
