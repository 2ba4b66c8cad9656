"""How far a player has come: which pictures and chapters are open, and which is next."""

from collections.abc import Set
from dataclasses import dataclass

from game.modes.journey.chapters import Chapter, Picture, chapters, pictures

UNSOLVED_OPEN = 3  # in each open chapter
SOLVED_TO_GO_ON = 9


@dataclass(frozen=True)
class JourneyProgress:
    solved: Set[str]  # pictures' ids
    opened_all: bool = False

    def is_solved(self, picture: Picture) -> bool:
        return picture.id in self.solved

    def solved_in(self, chapter: Chapter) -> int:
        return len([picture for picture in chapter.pictures if self.is_solved(picture)])

    def is_complete(self, chapter: Chapter) -> bool:
        return self.solved_in(chapter) == len(chapter.pictures)

    def needed_to_open(self, chapter: Chapter) -> int:
        """How many more of the chapter before must be solved. One already begun stays open."""
        if self.opened_all or chapter.number == 1 or self.solved_in(chapter):
            return 0
        return max(0, SOLVED_TO_GO_ON - self.solved_in(chapters()[chapter.number - 2]))

    def is_chapter_open(self, chapter: Chapter) -> bool:
        return self.needed_to_open(chapter) == 0

    def is_open(self, picture: Picture) -> bool:
        if self.opened_all or self.is_solved(picture):
            return True
        unsolved = [each for each in picture.chapter.pictures if not self.is_solved(each)]
        return self.is_chapter_open(picture.chapter) and picture in unsolved[:UNSOLVED_OPEN]

    def next_picture(self, after: Picture | None = None) -> Picture | None:
        """The next that is open and unsolved, after this one or else the furthest solved.

        With none ahead it is the nearest that was passed over, and None once all are solved.
        """
        solved = [picture.number for picture in pictures() if self.is_solved(picture)]
        place = after.number if after else max(solved, default=0)
        ahead, behind = pictures()[place:], reversed(pictures()[:place])
        waiting = (each for each in (*ahead, *behind) if not self.is_solved(each))
        return next(filter(self.is_open, waiting), None)

    @property
    def chapter_reached(self) -> Chapter:
        return (self.next_picture() or pictures()[-1]).chapter
