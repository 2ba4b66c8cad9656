"""Measure the image reader, in typefaces and styles that it was never tuned on."""

import io
from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random

from benchmarks.figures import Figure, timed, within
from digits import boards, typefaces
from engine.formats.fields import ReadError, Reading
from game.system.contents import ImageData, readings_in

BOARDS, TWISTS, SCREENS = 500, 200, 30


def pictures() -> Iterator[Figure]:
    """Yield how many drawn boards are read rightly, and how long a screenshot takes."""
    families, styles = typefaces.families(typefaces.KEPT_APART), boards.KEPT_APART
    classic = (Random(f"board {seed}") for seed in range(BOARDS))
    yield _accuracy("boards", (boards.a_shot(rng, styles, families) for rng in classic))
    twisted = (Random(f"twist {seed}") for seed in range(TWISTS))
    yield _accuracy(
        "twists", (boards.a_shot(rng, styles, families, of=boards.a_twist(rng)) for rng in twisted)
    )
    screens = (
        _as_file(boards.a_shot(Random(f"screen {seed}"), styles, families, (1920, 1080)))
        for seed in range(SCREENS)
    )
    times = [timed(lambda: _read(screen))[0] for screen in screens]  # noqa: B023  (called at once)
    yield within(f"Decode and read a crowded 1080p screenshot, {SCREENS} of them", times, 95, 1000)


def _accuracy(what: str, shots: Iterable[boards.Shot]) -> Figure:
    tally = Counter[str]()
    for shot in shots:
        tally["all"] += 1
        readings = _read(_as_file(shot))
        if any(not each.doubt and each.puzzle != shot.puzzle for each in readings):
            tally["wrong"] += 1
        elif len(readings) == 1 and (sight := readings[0].sight) and not sight.doubt:
            tally["exact"] += 1
            tally["shading"] += list(sight.shaded) == shot.shaded
        else:
            tally["doubted" if readings else "refused"] += 1
    share = tally["exact"] / tally["all"]
    return Figure(
        f"Read {tally['all']} rendered {what}",
        f"{share:.1%} exactly ({tally['shading']} with every shaded cell); "
        f"{tally['doubted']} doubted, {tally['refused']} refused, "
        f"{tally['wrong']} wrong without a warning",
        "95%; none wrong",
        share >= 0.95 and not tally["wrong"],
    )


def _as_file(shot: boards.Shot) -> ImageData:
    shot.picture.save(file := io.BytesIO(), "PNG", compress_level=1)
    return ImageData(file.getvalue())


def _read(image: ImageData) -> list[Reading]:
    try:
        return list(readings_in(image))
    except ReadError:
        return []
