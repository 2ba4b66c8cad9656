"""This module finds where a part of a picture lies on the window."""

from pygame import Rect

from game.modes.picture import Area, Picture


def rect_of(area: Area, picture: Picture, whole: Rect) -> Rect:
    """Return an area's place in a picture that fills `whole`. Neighbours meet with no gap."""
    columns, rows = (area.columns.start, area.columns.stop), (area.rows.start, area.rows.stop)
    left, right = (round(whole.width * column / picture.width) for column in columns)
    top, bottom = (round(whole.height * row / picture.height) for row in rows)
    return Rect(whole.left + left, whole.top + top, right - left, bottom - top)
