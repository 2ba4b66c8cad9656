"""This module keeps the open scenes, each covering the one from which it was opened."""

from game.app.screens import open_scene, scene_class
from game.progress.progress import NEWS_DUE
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.scene import Exit, Scene


class Stack:
    """Home is at the bottom of the stack, and only the top scene is shown and given input."""

    def __init__(self, context: Context, first: routes.Route | None) -> None:
        self._context = context
        self.scenes = [open_scene(context, routes.Home())]
        if not first and context.progress.recall(NEWS_DUE, bool):
            first = routes.News()
        if first:
            self.scenes.append(open_scene(context, first))
        self.top.enter()

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def is_at(self, route: routes.Route) -> bool:
        return type(self.top) is scene_class(route)

    def follow(self, exit_: Exit) -> None:
        """Leave the top scene by its exit, and enter the scene that then comes to the top."""
        leaving = self.top
        leaving.exit = None
        leaving.pointer.leave()
        leaving.effects.clear()
        leaving.leave()
        depth = len(self.scenes) - 1 if exit_.replaces else len(self.scenes)
        if exit_.to is not None:
            depth = self._depth_for(scene_class(exit_.to), depth)
        for scene in self.scenes[depth:]:
            scene.tasks.cancel_all()
        del self.scenes[depth:]
        if exit_.to is not None:
            self.scenes.append(open_scene(self._context, exit_.to))
        self.top.motion.now = self._context.now
        self.top.enter()

    def _depth_for(self, kind: type[Scene], depth: int) -> int:
        """Return where a scene goes. It replaces one of its kind, so no puzzle is open twice."""
        first = max(depth - 1, 0) if kind.is_aside else 0
        alike = (place for place in range(first, depth) if type(self.scenes[place]) is kind)
        return next(alike, depth)
