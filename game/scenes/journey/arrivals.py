"""Each picture lands in its scene once, and the one that completes it sets off the fireworks."""

from functools import partial

from game.modes.journey.chapters import Chapter, Picture
from game.modes.journey.progress import JourneyProgress
from game.scenes.common.scene import Scene
from game.ui.audio.sounds import Sound
from game.ui.effects.particles import FESTIVE, Sparks, launch_fireworks
from game.ui.journey.figures import FALL_SECONDS, JourneyCue

_FIRST, _BETWEEN, _FIREWORKS = 0.25, 0.14, 10


def spot_id(picture: Picture) -> str:
    return f"picture/{picture.number}"


def welcome_arrivals(scene: Scene, journey: JourneyProgress, chapter: Chapter) -> None:
    """They are those solved since the scene was last seen."""
    context, key, delay = scene.context, f"journey/seen/{chapter.id}", _FIRST
    solved = list(filter(journey.is_solved, chapter.pictures))
    seen = context.progress.recall(key, list[str]) or []
    if not (arrivals := [picture for picture in solved if picture.id not in seen]):
        return
    context.saves.remember(key, [picture.id for picture in solved])
    scene.tasks.after(delay + FALL_SECONDS, partial(context.speaker.play, Sound.STAR))
    for picture in arrivals:
        scene.motion.begin((JourneyCue.ARRIVED, picture), delay)
        sparks = Sparks(spot_id(picture), FESTIVE, count=18, seconds=0.8)
        scene.effects.add(sparks, delay + FALL_SECONDS)
        delay += _BETWEEN
    if journey.is_complete(chapter):
        landed = delay + FALL_SECONDS
        scene.motion.begin(JourneyCue.CAME_ALIVE, landed)
        launch_fireworks(scene.effects, _FIREWORKS, landed)
        scene.tasks.after(landed + FALL_SECONDS, partial(context.speaker.play, Sound.FANFARE))
