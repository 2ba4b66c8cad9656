"""Focus, hover, presses and scrolling: what a screen remembers from one layout to the next."""

from pygame import FRect

from game.ui.input import NOWHERE, Point
from game.ui.keys import ARROWS, Action
from game.ui.layout import Layout
from game.ui.widgets import Control, Region

_SCROLL_STEP = 64.0
_SLIP = 10.0  # how far a press may wander before it is a scroll


class Interaction:
    def __init__(self) -> None:
        self.focus = ""
        self.clicks_take_focus = True
        self.must_reveal = True
        self.offsets: dict[str, float] = {}
        self.pointer = NOWHERE
        self.pressed = ""
        self._held: tuple[Region, float] | None = None  # and the pointer's height when pressed
        self._drags_thumb = False

    def focused(self, ui: Layout) -> Control | None:
        controls = ui.controls
        for name in (self.focus, ui.first_focus):
            if found := next((control for control in controls if control.name == name), None):
                return found
        usable = [control for control in controls if control.command]
        return next(
            (control for control in usable if control.region), usable[-1] if usable else None
        )

    def hovered(self, ui: Layout) -> Control | None:
        for control in reversed(ui.controls):
            region = control.region
            if control.rect.collidepoint(self.pointer) and (
                not region or region.view.collidepoint(self.pointer)
            ):
                return control
        return None

    def press(self, ui: Layout, at: Point) -> None:
        self.pointer = at
        control, region = self.hovered(ui), self._region_under(ui)
        # A board reads the pointer itself, cell by cell.
        self.pressed = control.name if control and control.role != "grid" else ""
        self._held = (region, at[1]) if region else None
        self._drags_thumb = bool(region and not control and at[0] > region.view.right - 16)

    def move(self, at: Point) -> bool:
        """Returns whether something may have scrolled."""
        self.pointer = at
        if self._held:
            region, start = self._held
            if not self.pressed or abs(at[1] - start) > _SLIP:
                self.pressed = ""
                rate = 1 + region.overflow / region.view.height if self._drags_thumb else -1
                self.offsets[region.name] = region.offset + rate * (at[1] - start)
        return self._held is not None

    def release(self, ui: Layout, at: Point) -> None:
        self.pointer = at
        control, pressed = self.hovered(ui), self.pressed
        self.pressed, self._held = "", None
        if control and pressed and control.name == pressed and control.command:
            if self.clicks_take_focus:
                self.focus = control.name
            control.command()

    def wheel(self, ui: Layout, notches: float) -> None:
        under = self._region_under(ui)
        for region in [under] if under else ui.regions:
            self.offsets[region.name] = region.offset - notches * _SCROLL_STEP

    def key(self, ui: Layout, key: str) -> bool:
        """Returns whether the key meant anything here."""
        # A card's buttons come later than the header's, so Esc closes the card first.
        if bound := [control for control in ui.controls if key in control.keys and control.command]:
            self._activate(bound[-1])
        elif key in Action.TAP.keys:
            self._activate(self.focused(ui))
        elif key in Action.FOCUS.keys:
            self._tab(ui, 1 if key == "Tab" else -1)
        elif key in ARROWS:
            self._arrow(ui, *ARROWS[key])
        elif key in Action.SCROLL.keys:
            for region in ui.regions:
                self.offsets[region.name] = region.offset + region.view.height * (
                    0.8 if key == "PageDown" else -0.8
                )
        else:
            return False
        return True

    def reveal(self, name: str) -> None:
        """Focus a control, and scroll to it in the next layout."""
        self.focus, self.must_reveal = name, True

    def reveal_focus(self, ui: Layout) -> None:
        self.must_reveal = False
        if (control := self.focused(ui)) and (region := control.region):
            margin = min(44, max(0, region.view.height - control.rect.height) / 2)
            below = max(0, control.rect.bottom + margin - region.view.bottom)
            above = max(0, region.view.top - control.rect.top + margin)
            self.offsets[region.name] = region.offset + below - above

    @staticmethod
    def _activate(control: Control | None) -> None:
        if control and control.command:
            control.command()

    def _region_under(self, ui: Layout) -> Region | None:
        return next(
            (r for r in ui.regions if r.overflow and r.view.collidepoint(self.pointer)), None
        )

    def _tab(self, ui: Layout, step: int) -> None:
        current = self.focused(ui)
        order = [control for control in ui.controls if control.command or control is current]
        if current:
            self.focus = order[(order.index(current) + step) % len(order)].name
            self.reveal_focus(ui)

    def _arrow(self, ui: Layout, down: int, across: int) -> None:
        if not (current := self.focused(ui)):
            return
        usable = [control for control in ui.controls if control.command and control is not current]
        # Scrolled content may lie behind the header, so look within the same region first.
        for candidates in ([c for c in usable if c.region is current.region], usable):
            ahead = [
                (d, c)
                for c in candidates
                if (d := _distance(current.rect, c.rect, down, across)) is not None
            ]
            if ahead:
                self.focus = min(ahead, key=lambda pair: pair[0])[1].name
                self.reveal_focus(ui)
                return
            if down and self._scroll_on(ui, down, usable, current):
                return

    def _scroll_on(self, ui: Layout, down: int, usable: list[Control], current: Control) -> bool:
        for region in ui.regions:
            is_reachable = region is current.region or not any(c.region is region for c in usable)
            if is_reachable and (
                region.offset < region.overflow if down > 0 else region.offset > 0
            ):
                self.offsets[region.name] = region.offset + down * _SCROLL_STEP
                return True
        return False


def _distance(start: FRect, end: FRect, down: int, across: int) -> float | None:
    """How far `end` is in that direction, favouring what is straight ahead. None if it is not."""
    if down:
        ahead = end.top - start.bottom if down > 0 else start.top - end.bottom
        aside = (
            max(0, end.left - start.right, start.left - end.right)
            + abs(end.centerx - start.centerx) / 50
        )
    else:
        ahead = end.left - start.right if across > 0 else start.left - end.right
        aside = (
            max(0, end.top - start.bottom, start.top - end.bottom) * 8
            + abs(end.centery - start.centery) / 50
        )
    return ahead + aside / 2 if ahead > -1 else None
