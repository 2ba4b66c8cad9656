"""What everything that is saved has in common."""

from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct

Count: TypeAlias = Annotated[int, Meta(ge=0, le=2**62)]
Seconds: TypeAlias = Annotated[float, Meta(ge=0, le=1e12)]
# Greater than that of everything that the save held at the time, whatever the clock said.
Order: TypeAlias = Annotated[int, Meta(ge=0)]


class Saved(Struct, frozen=True, array_like=True, gc=False):
    """Written as a list of its fields, so their order is part of the save format."""


class Value(Saved, frozen=True, tag="value"):
    """A setting, or something small that a screen remembers."""

    id: str
    content: Any
    order: Order
