"""This module drops each newly solved picture into its scenery, once."""

from game.modes.journey.chapters import Chapter
from game.modes.journey.progress import JourneyProgress
from game.modes.journey.stations import Station
from game.scenes.common.scene import Scene
from game.ui.audio.sounds import Sound
from game.ui.effects.particles import FESTIVE, Sparks, launch_fireworks
from game.ui.journey.cutouts import FALL_SECONDS, JourneyCue

_FIRST, _BETWEEN, _FIREWORKS = 0.25, 0.14, 10


def spot_id(station: Station) -> str:
    return f"picture/{station.number}"


def welcome_arrivals(scene: Scene, journey: JourneyProgress, chapter: Chapter) -> bool:
    """Land the pictures solved since the chapter was last seen, with fireworks if that ends it.

    Return whether they did end it.
    """
    context, key, delay = scene.context, f"journey/seen/{chapter.id}", _FIRST
    solved = list(filter(journey.is_solved, chapter.stations))
    seen = context.progress.recall(key, list[str]) or []
    if not (arrivals := [station for station in solved if station.id not in seen]):
        return False
    context.saves.remember(key, [station.id for station in solved])
    scene.play_sound(Sound.STAR, delay + FALL_SECONDS)
    for station in arrivals:
        scene.motion.begin((JourneyCue.ARRIVED, station), delay)
        sparks = Sparks(spot_id(station), FESTIVE, count=18, seconds=0.8)
        scene.effects.add(sparks, delay + FALL_SECONDS)
        delay += _BETWEEN
    if is_complete := chapter.is_complete(context.progress.stats):
        landed = delay + FALL_SECONDS
        scene.motion.begin(JourneyCue.CAME_ALIVE, landed)
        launch_fireworks(scene.effects, _FIREWORKS, landed)
        scene.play_sound(Sound.FANFARE, landed + FALL_SECONDS)
    return is_complete
