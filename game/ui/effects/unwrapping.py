"""A gift's board arrives in its paper, which shakes and then bursts along the ribbon."""

from collections.abc import Callable
from itertools import product
from math import sin

from msgspec import Struct
from pygame import Rect

from game.ui.effects.layer import Find
from game.ui.paint.canvas import Canvas
from game.ui.paint.motion import bump
from game.ui.widgets.wrapping import parcel

BURST_SECONDS = 0.8


class Unwrapping(Struct):
    """The paper covers the node whose id is `around`."""

    around: str
    is_in_the_way: Callable[[], bool]  # It then vanishes, so that it never hides a mark.
    seconds: float = 1.5

    def paint(self, canvas: Canvas, find: Find, age: float) -> None:
        if self.is_in_the_way() or not (rect := find(self.around)):
            return
        paper, clip = parcel(rect.size), canvas.clip
        gone = max(age - BURST_SECONDS, 0) / (self.seconds - BURST_SECONDS)
        shake = canvas.px(7) * sin(16 * age) * bump(age / BURST_SECONDS)
        width, height = (rect.width + 1) // 2, (rect.height + 1) // 2
        for column, row in product((0, 1), repeat=2):
            across = round(shake + (2 * column - 1) * width * gone)
            down = round(height * ((row - 0.9) * gone + 1.4 * gone**2))
            whole = rect.move(across, down)
            quarter = Rect(whole.left + column * width, whole.top + row * height, width, height)
            canvas.clip = clip.clip(quarter)
            canvas.image(paper, whole.topleft, 1 - gone**2)
        canvas.clip = clip
