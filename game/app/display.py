"""This module lays out the top scene and paints it on the window."""

from pygame import Rect

from game.app.overlays import MESSAGE, with_overlays
from game.app.transition import Fade, PaintedScreen, Push
from game.scenes.common.context import Context
from game.scenes.common.scene import Scene
from game.ui.paint.backdrops import Backdrops
from game.ui.paint.cache import fit_sprites_to
from game.ui.paint.canvas import Attention, Canvas, Stamp
from game.ui.paint.compositor import Compositor
from game.ui.paint.metrics import Metrics, Shape, zoom_for
from game.ui.paint.theme import THEMES
from game.ui.paint.tilesets import with_tileset
from game.ui.tree.layout import Layout
from game.ui.window import Window


def lay_out(
    scene: Scene, size: tuple[int, int], text_size: int, density: float = 1, for_pad: bool = False
) -> Layout:
    """Ask a scene for its view, add the overlays, and fit it all to a size in pixels."""
    points = (size[0] / density, size[1] / density)
    zoom = zoom_for(points, text_size)
    shape, at_normal_size = Shape.of(points, zoom), Shape.of(points, zoom_for(points, 100))
    root = with_overlays(scene.context, scene.view(shape), for_pad)
    metrics = Metrics(
        zoom * density, shape.is_snug, at_normal_size.is_snug, scene.focus.scrolled, size
    )
    return Layout(root, size, metrics)


class Display:
    """This keeps the top scene's layout until it is stale, and paints only when that is due."""

    def __init__(self, window: Window, context: Context) -> None:
        self._window, self._context = window, context
        self._compositor, self.backdrops = Compositor(), Backdrops()
        self._layout: Layout | None = None
        self._layout_stale_at = self._next_frame_at = 0.0
        self._shown: PaintedScreen | None = None
        self._transition: Push | Fade | None = None
        self.shows_keys = self.is_ambient_running = False
        self.ambient_time = 0.0

    def forget_layout(self) -> None:
        """Have the scene asked for its view again, since something has happened."""
        self._layout = None

    def forget_pixels(self) -> None:
        """Have the whole window painted again, since the system may have wiped it."""
        self._layout = None
        self._compositor.forget()

    def layout(self, scene: Scene) -> Layout:
        size, now = self._window.surface.size, self._context.now
        if not self._layout or now >= self._layout_stale_at or self._layout.root.rect.size != size:
            self._layout = self._lay_out(scene, size)
            if scene.focus.scroll_into_view(self._layout):
                self._layout = self._lay_out(scene, size)
            self._layout_stale_at, self._next_frame_at = now + scene.seconds_unchanged, now
        return self._layout

    def _lay_out(self, scene: Scene, size: tuple[int, int]) -> Layout:
        context = self._context
        if context.message and context.message.since == context.now:
            scene.motion.begin((MESSAGE, context.message.since))
        fit_sprites_to(size)
        text_size = context.settings.text_size
        return lay_out(scene, size, text_size, self._window.density, context.uses_pad)

    def begin_push(self, direction: int) -> None:
        """Slide the next screen in: forwards for a direction of 1, and backwards for -1."""
        if self._shown:
            self._transition = Push(self._shown, self._context.now, direction)

    def draw(self, scene: Scene) -> bool:
        """Paint the scene if that is due, and return whether there was anything new to show."""
        context, surface, layout = self._context, self._window.surface, self.layout(scene)
        theme = THEMES[context.settings.theme]
        backdrop = self.backdrops.image(scene.backdrop, theme, surface.size)
        if self._shown and backdrop is not self._shown.backdrop:
            self._transition = self._transition or Fade(self._shown, context.now)
        elif context.now < self._next_frame_at:
            self.backdrops.paint_what_is_wanted()
            return False
        canvas = Canvas(
            with_tileset(theme, scene.tiles),
            layout.metrics,
            scene.motion,
            surface.get_rect(),
            self._attention(scene, layout),
            self.ambient_time,
            self.is_ambient_running,
        )
        transition = self._transition_to_show(surface.size)
        in_view = transition.in_view(context.now) if isinstance(transition, Push) else None
        self._shown = PaintedScreen(backdrop, layout.stamps(canvas, in_view))
        if passing := transition and transition.showing(self._shown, context.now):
            canvas.changes_in(0)
        else:
            self._transition = None
        backdrop, stamps = passing or self._shown
        behind, over = (_effects(scene, layout, canvas, distant) for distant in (True, False))
        has_changed = self._compositor.draw(surface, backdrop, behind + stamps + over)
        self._next_frame_at = context.now + canvas.holds_for
        if has_changed:
            self._window.flip()
        self.backdrops.paint_what_is_wanted()
        return has_changed

    @property
    def is_moving(self) -> bool:
        return self._next_frame_at <= self._context.now

    @property
    def wait(self) -> float:
        """Return the seconds until there may be something new to show."""
        return min(self._next_frame_at, self._layout_stale_at) - self._context.now

    def _transition_to_show(self, size: tuple[int, int]) -> Push | Fade | None:
        """Return the transition under way, unless motion is reduced or the window was resized."""
        fits = self._transition and self._transition.old.backdrop.size == size
        return self._transition if fits and not self._context.settings.reduced_motion else None

    def _attention(self, scene: Scene, layout: Layout) -> Attention:
        """Gather which nodes are pointed at, pressed and focused, for painting them so."""
        focused = scene.focus.node(layout) if self.shows_keys else None
        pointer = scene.pointer
        return Attention(
            pointer.pointed,
            pointer.pressed,
            focused.id if focused else "",
            self.shows_keys,
            self._context.lettering,
        )


def _effects(scene: Scene, layout: Layout, canvas: Canvas, distant: bool) -> list[Stamp]:
    canvas.clip, canvas.stamps = layout.root.rect, []
    scene.effects.paint(canvas, lambda id: _rect_of(layout, id), distant)
    return canvas.stamps


def _rect_of(layout: Layout, id: str) -> Rect | None:
    return layout.by_id[id].rect if id in layout.by_id else None
