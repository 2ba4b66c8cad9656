"""Work under way, such as a run or a draft, which two windows or computers may each carry on.

No merge chooses between versions that went different ways. It keeps both, and drops a version
only for one that was made from it.
"""

from typing import Annotated, TypeAlias

from msgspec import Meta

from game.progress.items.base import Count, Order, Saved
from game.progress.items.runs import RunState


class TypedSums(Saved, frozen=True, tag="typed sums"):
    """The sums in the editor."""

    code: str
    is_correction: bool = False  # it began as a puzzle from elsewhere, and not as a blank grid


class SavedCells(Saved, frozen=True):
    """These are a drawing's cells, row by row. Its colours and places are in hexadecimal."""

    width: Count
    palette: tuple[str, ...]
    places: str  # Each cell has a byte: 0 for the background, or else its place in the palette.
    marks: str  # This is the shading that was chosen by hand, and is empty if none was.


class SavedDrawing(Saved, frozen=True, tag="drawing"):
    """This is a drawing in the Studio, with what its maker has asked of the gift."""

    cells: SavedCells
    title: Annotated[str, Meta(max_length=60)] = ""
    message: Annotated[str, Meta(max_length=300)] = ""
    tier: Annotated[int, Meta(ge=0, le=3)] = 0  # With 0, any tier will do.
    keeps_classic: bool = False


Content: TypeAlias = RunState | TypedSums | SavedDrawing


class Version(Saved, frozen=True):
    """One state of a piece of work."""

    work_id: str
    content: Content | None  # None once it is over, so that no old backup brings it back
    visits: dict[str, Count]  # each visit that led to it, and how often that visit had saved
    order: Order

    def follows(self, other: "Version") -> bool:
        """Whether all that was done to the other version was done to this one too."""
        return all(self.visits.get(visit, -1) >= saves for visit, saves in other.visits.items())


class Work(Saved, frozen=True, tag="work"):
    """A piece of work, in each of its versions that no other follows."""

    id: str
    versions: Annotated[tuple[Version, ...], Meta(min_length=1)]

    @property
    def order(self) -> int:
        return max(version.order for version in self.versions)

    @property
    def is_under_way(self) -> bool:
        return any(version.content for version in self.versions)
