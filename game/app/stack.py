"""The stack of scenes."""

from game.app.screens import open_scene, scene_class
from game.scenes.common.context import Context
from game.scenes.common.routes import Route, Screen
from game.scenes.common.scene import Exit, Scene


class Stack:
    def __init__(self, context: Context, first: Route | None) -> None:
        self._context = context
        self.scenes = [open_scene(context, Screen.HOME)]
        if first:
            self.scenes.append(open_scene(context, first))
        self.top.enter()

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def follow(self) -> bool:
        """Go where the top scene has asked to. Returns whether it had asked."""
        has_moved = False
        while exit_ := self.top.exit:
            self._take(exit_)
            has_moved = True
        return has_moved

    def _take(self, exit_: Exit) -> None:
        self.top.exit = None
        self.top.leave()
        depth = len(self.scenes) - exit_.replaces
        if exit_.to is not None:
            # One of each screen at most: the stack stays shallow, and no puzzle is open twice.
            kinds = [type(scene) for scene in self.scenes[:depth]]
            depth = kinds.index(kind) if (kind := scene_class(exit_.to)) in kinds else depth
        for scene in self.scenes[depth:]:
            scene.cancel()
        del self.scenes[depth:]
        if exit_.to is not None:
            self.scenes.append(open_scene(self._context, exit_.to))
        self.top.is_stale = True
        self.top.enter()
