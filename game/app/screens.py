"""This module says which scene each route opens. The first frame imports only its own."""

from importlib import import_module

from msgspec.structs import astuple

from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.routes import Route
from game.scenes.common.scene import Scene
from game.system.jobs import give_way

SCENES: dict[type[Route], str] = {
    routes.Home: "home.home:HomeScene",
    routes.News: "home.news:NewsScene",
    routes.Puzzles: "home.puzzles:PuzzlesScene",
    routes.Help: "menus.help:HelpScene",
    routes.Statistics: "menus.statistics:StatisticsScene",
    routes.Settings: "menus.settings:SettingsScene",
    routes.BackUp: "menus.backing_up:BackUpScene",
    routes.ConfirmQuit: "menus.quitting:ConfirmQuitScene",
    routes.PadKeyboard: "menus.pad_keyboard:PadKeyboardScene",
    routes.Calendar: "dailies.calendar:CalendarScene",
    routes.Ending: "journey.ending:EndingScene",
    routes.Journey: "journey.chapter:ChapterScene",
    routes.Uncover: "murals.mosaic:MosaicScene",
    routes.Gifts: "murals.gifts:GiftsScene",
    routes.GiftCard: "murals.passing_on:GiftCardScene",
    routes.TryGift: "play.trying:TryGiftScene",
    routes.Album: "album.album:AlbumScene",
    routes.Postcard: "album.postcard:PostcardScene",
    routes.Arcade: "arcade.front:ArcadeScene",
    routes.ArcadeRun: "arcade.running:RunScene",
    routes.Race: "arcade.racing:RaceScene",
    routes.Tally: "arcade.tally:TallyScene",
    routes.Levels: "levels.packs:LevelsScene",
    routes.Pack: "levels.pack:PackScene",
    routes.FreePlay: "levels.free_play:FreePlayScene",
    routes.Start: "play.starting:StartScene",
    routes.Play: "play.playing:PlayScene",
    routes.Replay: "play.replay:ReplayScene",
    routes.Learn: "learn.course:LearnScene",
    routes.Study: "learn.lesson:LessonScene",
    routes.Open: "opening.open:OpenScene",
    routes.Read: "opening.reading:ReadingScene",
    routes.Choose: "opening.choosing:ChooseScene",
    routes.Preview: "opening.preview:PreviewScene",
    routes.CheckScreenshot: "opening.screenshot:CheckScreenshotScene",
    routes.Edit: "opening.editor:EditorScene",
    routes.Studio: "studio.shelf:ShelfScene",
    routes.Draw: "studio.drawing:DrawingScene",
    routes.MixColour: "studio.mixing:MixingScene",
    routes.Trace: "studio.tracing:TracingScene",
    routes.SendGift: "studio.sending:SendingScene",
    routes.Print: "printing.printing:PrintScene",
}


def _imported(kind: type[Route]) -> type[Scene]:
    module, name = SCENES[kind].split(":")
    found: type[Scene] = getattr(import_module(f"game.scenes.{module}"), name)
    return found


def scene_class(route: Route) -> type[Scene]:
    return _imported(type(route))


def import_scenes() -> None:
    """Import the scenes ahead of need, so that none stalls as it first opens. Give it a thread."""
    for kind in SCENES:
        if kind is not routes.Trace:  # Its image library would cost every player 3 MiB.
            give_way()
            _imported(kind)


def open_scene(context: Context, route: Route) -> Scene:
    return scene_class(route)(context, *astuple(route))
