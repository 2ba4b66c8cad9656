"""The names of the Journey's chapters and pictures, and what it says as it teaches."""

from collections.abc import Collection

from engine.reasoning.steps import Step
from engine.rules.puzzle import Line
from game.modes.journey.chapters import Chapter, Picture
from game.modes.lessons.drills import MISSING_SUMS, RULES
from game.text.formats import sentences
from game.text.lessons import lesson_idea
from game.text.messages import later, say

_TITLES = {
    "1-garden": later("The Lantern Garden"),
    "2-farm": later("The Farm at Sunset"),
    "3-wood": later("The Wood at Dusk"),
    "4-harbour": later("The Harbour Lights"),
    "5-sea": later("Under the Sea"),
    "6-desert": later("The Desert by Moonlight"),
    "7-north": later("The Frozen North"),
    "8-stars": later("Among the Stars"),
}
_TOOLS = {
    "every_way": later("The Ways button lists them for any line."),
    "try_line": later("Trial marks let you follow a way yourself."),
    "try_cell": later("Trial marks let you follow a case yourself."),
}
_ROW_RULES = (
    later("Shaded cells must add up to each sum. In a row they weigh 1, 2, 3 and so on."),
    later("The gold number under a sum is how much its line still needs."),
    later("A sum turns teal once it is met."),
)
_COLUMN_RULES = (later("In a column, cells weigh 1, 2, 3 and so on from the top."),)


def chapter_title(chapter: Chapter) -> str:
    return say(_TITLES[chapter.id])


def picture_name(picture: Picture) -> str:
    """A secret until the picture is solved. The catalogue takes the names from their files."""
    return say(picture.drawing.name)


def coaching(lesson_id: str, step: Step | None, example: str, filled: Collection[Line]) -> str:
    """A lesson's idea, until the board has an example of it to explain."""
    if lesson_id == RULES:
        return _rules(step, example, filled)
    tool = say(_TOOLS[lesson_id]) if lesson_id in _TOOLS else ""
    if example or lesson_id == MISSING_SUMS:
        return sentences(example or lesson_idea(lesson_id), tool)
    return sentences(lesson_idea(lesson_id), say("Play on, and it will be pointed out for free."))


def _rules(step: Step | None, example: str, filled: Collection[Line]) -> str:
    """Each part of them comes with a step of its own, by how many lines are `filled`."""
    if not (step and step.line):
        return sentences(lesson_idea(RULES), say("Meet every sum to see the picture."))
    if step.cross:
        return sentences(example, say("To cross, select Cross and tap, or right-click."))
    is_row = step.line.is_row
    parts = _ROW_RULES if is_row else _COLUMN_RULES
    told = len([line for line in filled if line.is_row == is_row])
    return sentences(say(parts[told]), example) if told < len(parts) else example
