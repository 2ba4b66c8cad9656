"""Reading pictures, in typefaces and styles that the reader was never tuned on."""

import io
from collections import Counter
from collections.abc import Iterator
from random import Random

from benchmarks.figures import Figure, timed, within
from digits import boards, typefaces
from engine.formats.fields import ReadError, Reading
from game.system.contents import Picture, readings_in

BOARDS, SCREENS = 500, 30


def pictures() -> Iterator[Figure]:
    families, tally = typefaces.families(typefaces.KEPT_APART), Counter[str]()
    for seed in range(BOARDS):
        shot = boards.a_shot(Random(f"board {seed}"), boards.KEPT_APART, families)
        readings = _read(_as_file(shot))
        if any(not each.doubt and each.puzzle != shot.puzzle for each in readings):
            tally["wrong"] += 1
        elif len(readings) == 1 and (sight := readings[0].sight) and not sight.doubt:
            tally["exact"] += 1
            tally["shading"] += list(sight.shaded) == shot.shaded
        else:
            tally["doubted" if readings else "refused"] += 1
    yield Figure(
        f"Read {BOARDS} rendered boards",
        f"{tally['exact'] / BOARDS:.1%} exactly ({tally['shading']} with every shaded cell); "
        f"{tally['doubted']} doubted, {tally['refused']} refused, "
        f"{tally['wrong']} wrong without a warning",
        "95%; none wrong",
        tally["exact"] >= 0.95 * BOARDS and not tally["wrong"],
    )
    screens = (
        _as_file(boards.a_shot(Random(f"screen {seed}"), boards.KEPT_APART, families, (1920, 1080)))
        for seed in range(SCREENS)
    )
    times = [timed(lambda: _read(screen))[0] for screen in screens]  # noqa: B023  (called at once)
    yield within(f"Decode and read a crowded 1080p screenshot, {SCREENS} of them", times, 95, 1000)


def _as_file(shot: boards.Shot) -> Picture:
    shot.picture.save(file := io.BytesIO(), "PNG", compress_level=1)
    return Picture(file.getvalue())


def _read(picture: Picture) -> list[Reading]:
    try:
        return list(readings_in(picture))
    except ReadError:
        return []
