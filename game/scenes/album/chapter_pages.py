"""A chapter has two pages in the Album: one of its pictures, and one of its mural and its tiles."""

from functools import partial

from game.modes.album.tilesets import (
    CHOSEN_TILES,
    STARS_FOR_TILES,
    chosen_tiles,
    count_stars,
    has_earned_tiles,
)
from game.modes.journey.chapters import Chapter
from game.modes.journey.murals import murals
from game.modes.journey.progress import JourneyProgress
from game.modes.journey.stations import Station
from game.scenes.album.entries import mosaic_photo, page_of
from game.scenes.common import routes
from game.scenes.common.scene import Scene
from game.text.formats import number
from game.text.messages import say
from game.text.modes.journey import chapter_title, picture_name
from game.ui.album.keepsakes import TileSample
from game.ui.album.mounts import Mount
from game.ui.album.photos import Photo
from game.ui.input.actions import Action
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Space
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Column, Row
from game.ui.tree.node import Node
from game.ui.tree.tiling import Tiling
from game.ui.widgets.buttons import action_button
from game.ui.widgets.graphics import Icon, PixelArt, Size
from game.ui.widgets.meters import Bar
from game.ui.widgets.panels import button_grid
from game.ui.widgets.text import note


def _photo(scene: Scene, journey: JourneyProgress, station: Station) -> Node:
    context, id = scene.context, station.slot.key
    play = scene.going_to(routes.Start(station.slot)) if journey.is_open(station) else None
    if record := context.progress.stats.record(station.slot):
        name, art = picture_name(station), PixelArt(station.picture.colours, station.picture.width)
        return Photo(
            name, art, record, shows_time=not context.settings.hide_clock, on_press=play, id=id
        )
    name = say("Picture {number}", number=station.number)
    detail = say("Play") if play else ""
    return Mount(str(station.number), detail, name, station.number, on_press=play, id=id)


def pictures_page(scene: Scene, chapter: Chapter) -> Node:
    progress = scene.context.progress
    photos = map(partial(_photo, scene, JourneyProgress.of(progress)), chapter.stations)
    star = Icon(Glyph.STAR, Ink.GOLD, size=Size.MEDIUM, label=say("Stars"))
    stars = number(count_stars(chapter, progress.stats))
    body = Tiling([*photos], Space.LARGE, tallness=1.3)
    is_begun = chapter.count_solved(progress.stats) > 0
    how = "" if is_begun else say("Each picture that you solve is kept here.")
    return page_of(chapter_title(chapter), stars, body, star, how)


def _tiles_note(scene: Scene, chapter: Chapter) -> str:
    stars = count_stars(chapter, scene.context.progress.stats)
    if stars < STARS_FOR_TILES:
        return say(
            "Stars to earn these tiles: {stars} of {needed}", stars=stars, needed=STARS_FOR_TILES
        )
    if scene.context.settings.theme == "contrast":
        return say("These tiles are yours. They show in Night and Day.")
    return say("These tiles are yours, for any board.")


def mural_page(scene: Scene, chapter: Chapter) -> Node:
    progress = scene.context.progress
    share = count_stars(chapter, progress.stats) / STARS_FOR_TILES
    words = [
        note(_tiles_note(scene, chapter), id="tiles/note"),
        Bar(share, Face.GOLD, id=f"tiles/{chapter.id}") if share < 1 else None,
    ]
    tiles = Row([TileSample(chapter.id, size=Size.THUMBNAIL), Column(words, Space.HAIR, grow=1)])
    is_chosen = chosen_tiles(progress) == chapter.id
    choose = partial(scene.context.saves.remember, CHOSEN_TILES, "" if is_chosen else chapter.id)
    is_open = JourneyProgress.of(progress).is_chapter_open(chapter.number)
    buttons = [
        action_button(
            say("See the scene"),
            Action.GO,
            scene.going_to(routes.Postcard(chapter)) if is_open else None,
            face=Face.MET,
            id="scene",
        ),
        action_button(
            say("Play with these tiles"),
            Action.USE_TILES,
            choose if has_earned_tiles(chapter, progress.stats) else None,
            Glyph.TICK if is_chosen else None,
            is_selected=is_chosen,
            id="tiles",
        ),
    ]
    photo = mosaic_photo(scene, murals()[chapter.number - 1])
    return Column([Tiling([photo], tallness=0.8, grow=1), tiles, button_grid(buttons)], Space.LARGE)
