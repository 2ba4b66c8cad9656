"""Which scene each route opens. Scenes are imported when first needed, for a quick start."""

from importlib import import_module

from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.routes import Route, Screen
from game.scenes.common.scene import Scene

# A route's fields are passed to its scene, after the context.
SCENES: dict[object, str] = {
    Screen.HOME: "home:Home",
    Screen.LEVELS: "levels:Levels",
    Screen.CALENDAR: "calendar:Calendar",
    Screen.FREE_PLAY: "free_play:FreePlay",
    Screen.LEARN: "learn:Learn",
    Screen.RUSH_SCORES: "rush_scores:RushScores",
    Screen.RUSH: "rush:RushScene",
    Screen.OPEN: "opening:Opening",
    Screen.STATISTICS: "statistics:Statistics",
    Screen.SETTINGS: "settings:SettingsScene",
    routes.Help: "help:Help",
    routes.Start: "starting:Starting",
    routes.Play: "play.scene:PlayScene",
    routes.Replay: "replay:ReplayScene",
    routes.ShowPack: "pack:PackScene",
    routes.Study: "lesson:LessonScene",
    routes.Choose: "choosing:Choosing",
    routes.Preview: "preview:PreviewScene",
    routes.Edit: "editor:Editor",
    routes.Print: "printing:Printing",
    routes.BackUp: "backing_up:BackingUp",
    routes.RushOver: "rush_scores:RushScores",
}


def scene_class(route: Route) -> type[Scene]:
    module, name = SCENES[route if isinstance(route, Screen) else type(route)].split(":")
    found: type[Scene] = getattr(import_module(f"game.scenes.{module}"), name)
    return found


def open_scene(context: Context, route: Route) -> Scene:
    return scene_class(route)(context, *(() if isinstance(route, Screen) else route))
