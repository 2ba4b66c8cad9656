"""What everything that is saved has in common."""

from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct

Count: TypeAlias = Annotated[int, Meta(ge=0, le=2**62)]
Seconds: TypeAlias = Annotated[float, Meta(ge=0, le=1e12)]

# An order is greater than that of everything that the save held at the time, whatever the clock
# said. It tells what came after what on one computer, but one wrong date inflates it for good.
Order: TypeAlias = Annotated[int, Meta(ge=0, le=2**62)]

# A moment is the clock's milliseconds, raised only past the thing that it supersedes. It ranks
# what was done apart on two computers, and a wrong date spoils only what is done while it lasts.
Moment: TypeAlias = Annotated[int, Meta(ge=0, le=2**62)]


class Saved(Struct, frozen=True, array_like=True, gc=False):
    """A saved thing is written as a list of its fields, so their order is part of the format."""


class Value(Saved, frozen=True, tag="value"):
    """A value is a setting, or something small that a screen remembers."""

    id: str
    content: Any
    order: Order
