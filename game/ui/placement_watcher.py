"""This module works out whether the window is maximised or full screen, which pygame cannot say."""

from math import inf

import pygame

from game.progress.placement import Placement

# The system reports a new size and its cause apart, and may pass through other sizes on the way.
_SETTLING_SECONDS = 0.4


class PlacementWatcher:
    """This follows a window's events and size, and keeps `placement` up to date."""

    def __init__(self, placement: Placement) -> None:
        self.placement = placement
        self._size = self._settled_size = placement.size
        self._display_index = 0
        self._reported_maximised: bool | None = None  # It is None if nothing new was reported.
        self._settles_at = inf

    def set_full_screen(self, is_full_screen: bool, size: tuple[int, int]) -> None:
        """Record that the window, now of this size, has entered or left full screen."""
        self._size = size
        self.placement = self.placement._replace(is_full_screen=is_full_screen)

    def see_event(self, event: pygame.Event, now: float) -> None:
        if event.type == pygame.WINDOWDISPLAYCHANGED:
            self._display_index = event.display_index
        elif event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self._reported_maximised = event.type == pygame.WINDOWMAXIMIZED
            self._settles_at = now + _SETTLING_SECONDS

    def see_size(self, size: tuple[int, int], on_desktop: tuple[int, int], now: float) -> None:
        """Take the window's size, in points and in the units that SDL measures displays in.

        SDL is not told when the system makes a window full screen. The sign of that is a change
        of size to that of the window's own display.
        """
        if size != self._size:
            self._settles_at = now + _SETTLING_SECONDS
            own_display = pygame.display.get_desktop_sizes()[self._display_index :][:1]
            self.set_full_screen(on_desktop in own_display, size)
        if now >= self._settles_at:
            self.settle()

    def settle(self) -> None:
        """Accept the window as it is now, without waiting for it to come to rest."""
        if not self.placement.is_full_screen:
            # "Restored" is also reported when a maximised window comes back from being minimised.
            has_shrunk = self._reported_maximised is False and self._size != self._settled_size
            if self._reported_maximised or (self.placement.is_maximised and not has_shrunk):
                self.placement = self.placement._replace(is_maximised=True)
            else:
                self.placement = Placement(self._size)
            self._settled_size = self._size
        self._reported_maximised, self._settles_at = None, inf
