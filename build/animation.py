"""Record the README's animation from the real game, into docs/pictures/play.gif."""

import tempfile
from pathlib import Path

import pygame
from PIL import Image

from driver import Driver
from engine.reasoning.ladder import climb
from gallery_journey import add_pictures
from game.modes.journey.stations import stations
from game.scenes.common.routes import Home

GIF = Path(__file__).parent.parent / "docs" / "pictures" / "play.gif"
SIZE, FRAME_SECONDS, PICTURE = (720, 450), 0.06, "owl"
_SLOW_MARKS = 4  # the first few are shown slowly enough to follow their weights


class Recorder:
    def __init__(self, game: Driver) -> None:
        self._game = game
        self.frames: list[Image.Image] = []

    def roll(self, seconds: float) -> None:
        for _ in range(max(round(seconds / FRAME_SECONDS), 1)):
            self._game.wait(FRAME_SECONDS)
            self._game.picture()
            self._game.finish_work()
            small = pygame.transform.smoothscale(self._game.picture(), SIZE)
            self.frames.append(Image.frombytes("RGB", SIZE, pygame.image.tobytes(small, "RGB")))

    def save(self) -> None:
        """One palette serves every frame, so that only what moves is stored again."""
        samples = self.frames[:: len(self.frames) // 16]
        sheet = Image.new("RGB", (SIZE[0], SIZE[1] * len(samples)))
        for place, frame in enumerate(samples):
            sheet.paste(frame, (0, place * SIZE[1]))
        palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=4)
        first, *rest = (f.quantize(palette=palette, dither=Image.Dither.NONE) for f in self.frames)
        first.save(GIF, save_all=True, append_images=rest, duration=FRAME_SECONDS * 1000, loop=0)


def main() -> None:
    picture = next(each for each in stations() if each.id == PICTURE)
    with tempfile.TemporaryDirectory() as scratch:
        game = Driver(Path(scratch))
        add_pictures(game, stations()[: picture.number - 1])
        game.go(Home())
        game.still_picture()
        recorder = Recorder(game)
        recorder.roll(1)
        game.click("journey")
        recorder.roll(0.9)
        game.click(game.focused)
        game.wait(0.01)
        recorder.roll(0.6)
        shaded = [cell for step, _ in climb(picture.artwork.puzzle) for cell in step.shade]
        for count, cell in enumerate(shaded):
            game.tap(cell)
            recorder.roll(0.36 if count < _SLOW_MARKS else 0.06)
        recorder.roll(3.2)
        game.click("next")
        recorder.roll(1.55)
        recorder.save()
        game.close()


if __name__ == "__main__":
    main()
