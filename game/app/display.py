"""Putting the top scene on the window: layout, painting, and moving from one screen to the next."""

from pygame import Rect, Surface

from game.app.overlays import MESSAGE, with_overlays
from game.scenes.common.context import Context
from game.scenes.common.scene import Scene
from game.ui.paint.backdrops import Backdrops
from game.ui.paint.cache import fit_sprites_to
from game.ui.paint.canvas import Attention, Canvas, Pose
from game.ui.paint.compositor import Compositor
from game.ui.paint.metrics import Metrics, Shape, zoom_for
from game.ui.paint.motion import ease_out
from game.ui.paint.theme import THEMES
from game.ui.tree.layout import Layout
from game.ui.window import Window

SLIDE_SECONDS, _FADE_SECONDS, _SLIDE = 0.26, 0.14, 56
_DRIFT_FRAME = 1 / 30


def lay_out(scene: Scene, size: tuple[int, int], scale: float) -> Layout:
    shape = Shape(size[0] / scale, size[1] / scale)
    root = with_overlays(scene.context, scene.view(shape))
    return Layout(root, size, Metrics(scale, shape.is_snug, scene.focus.scrolled))


class Display:
    def __init__(self, window: Window, context: Context) -> None:
        self._window, self._context = window, context
        self._compositor, self.backdrops = Compositor(), Backdrops()
        self._layout: Layout | None = None
        self._true_until = self._next_frame_at = 0.0
        self._backdrop: Surface | None = None
        self._old_screen: Surface | None = None
        self._faded_at = self._slid_at = -SLIDE_SECONDS
        self._slide_from = 0
        self.shows_keys = self.is_ambient_running = False
        self.ambient_time = 0.0

    def forget_layout(self) -> None:
        """Something has happened, so the scene is asked for its view again."""
        self._layout = None

    def forget_pixels(self) -> None:
        self._layout = None
        self._compositor.forget()

    def layout(self, scene: Scene) -> Layout:
        size, now = self._window.surface.size, self._context.now
        if not self._layout or now >= self._true_until or self._layout.root.rect.size != size:
            self._layout = self._lay_out(scene, size)
            if scene.focus.scroll_into_view(self._layout):
                self._layout = self._lay_out(scene, size)
            self._true_until, self._next_frame_at = now + scene.seconds_unchanged, now
        return self._layout

    def _lay_out(self, scene: Scene, size: tuple[int, int]) -> Layout:
        context = self._context
        if context.message and context.message.since == context.now:
            scene.motion.begin((MESSAGE, context.message.since))
        zoom = zoom_for(self._window.size, context.settings.text_size)
        fit_sprites_to(size)
        return lay_out(scene, size, zoom * self._window.density)

    def move_on(self, direction: int) -> None:
        """The next screen slides in from the right, or for -1 from the left, as this one fades."""
        if self._backdrop and not self._context.settings.reduced_motion:
            self._fade()
            self._slid_at, self._slide_from = self._context.now, direction * _SLIDE

    def _fade(self) -> None:
        self._old_screen, self._faded_at = self._window.surface.copy(), self._context.now

    def draw(self, scene: Scene) -> bool:
        """Returns whether there was anything new to show."""
        context, surface, layout = self._context, self._window.surface, self.layout(scene)
        theme = THEMES[context.settings.theme]
        backdrop = self.backdrops.image(scene.backdrop, theme, surface.size)
        if backdrop is not self._backdrop:
            if self._backdrop and not (self._old_screen or context.settings.reduced_motion):
                self._fade()
        elif context.now < self._next_frame_at:
            return False
        self._backdrop = backdrop
        canvas = Canvas(
            theme,
            layout.metrics,
            scene.motion,
            surface.get_rect(),
            self._attention(scene, layout),
            self.ambient_time,
            self.is_ambient_running,
        )
        stamps = layout.stamps(canvas)
        if (slid := (context.now - self._slid_at) / SLIDE_SECONDS) < 1:
            stamps = Pose(canvas.px(self._slide_from * (1 - ease_out(slid)))).applied_to(stamps)
            canvas.is_moving = True
        canvas.clip, canvas.stamps = surface.get_rect(), []
        scene.effects.paint(canvas, lambda id: _rect_of(layout, id))
        has_changed = self._compositor.draw(surface, backdrop, stamps + canvas.stamps)
        if self._old_screen:
            self._overlay_old_screen(self._old_screen, surface)
            canvas.is_moving = has_changed = True
        pause = 0 if canvas.is_moving else _DRIFT_FRAME if canvas.is_drifting else float("inf")
        self._next_frame_at = context.now + pause
        if has_changed:
            self._window.flip()
        return has_changed

    @property
    def is_moving(self) -> bool:
        return self._next_frame_at <= self._context.now

    @property
    def wait(self) -> float:
        """How long until there may be something new to show."""
        return min(self._next_frame_at, self._true_until) - self._context.now

    def _overlay_old_screen(self, old: Surface, surface: Surface) -> None:
        share = (self._context.now - self._faded_at) / _FADE_SECONDS
        if share < 1 and old.size == surface.size:
            old.set_alpha(round(215 * (1 - share)))
            surface.blit(old, (0, 0))
            self._compositor.forget()
        else:
            self._old_screen = None

    def _attention(self, scene: Scene, layout: Layout) -> Attention:
        focused = scene.focus.node(layout) if self.shows_keys else None
        pointer = scene.pointer
        return Attention(
            pointer.pointed, pointer.pressed, focused.id if focused else "", self.shows_keys
        )


def _rect_of(layout: Layout, id: str) -> Rect | None:
    return layout.by_id[id].rect if id in layout.by_id else None
