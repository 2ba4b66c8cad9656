"""Measure the image reader, in typefaces and styles that it was never tuned on."""

import io
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from multiprocessing import get_context
from random import Random

from benchmarks.figures import Figure, timed, within
from digits import boards, typefaces
from engine.formats.fields import ReadError, Reading
from game.system.contents import ImageData, readings_in

BOARDS, TWISTS, SCREENS = 500, 200, 30
_STYLES = boards.KEPT_APART
_families = cache(partial(typefaces.families, typefaces.KEPT_APART))


def pictures() -> Iterator[Figure]:
    """Yield how many drawn boards are read rightly, and how long a screenshot takes."""
    # Accuracy is not timed, so it may use every core.
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        yield _accuracy("boards", pool.map(_judge_board, range(BOARDS)))
        yield _accuracy("twists", pool.map(_judge_twist, range(TWISTS)))
    screens = (
        _as_file(boards.a_shot(Random(f"screen {seed}"), _STYLES, _families(), (1920, 1080)))
        for seed in range(SCREENS)
    )
    times = [timed(partial(_read, screen))[0] for screen in screens]
    yield within(f"Decode and read a crowded 1080p screenshot, {SCREENS} of them", times, 95, 1000)


def _judge_board(seed: int) -> list[str]:
    return _judge(boards.a_shot(Random(f"board {seed}"), _STYLES, _families()))


def _judge_twist(seed: int) -> list[str]:
    rng = Random(f"twist {seed}")
    return _judge(boards.a_shot(rng, _STYLES, _families(), of=boards.a_twist(rng)))


def _judge(shot: boards.Shot) -> list[str]:
    """Read a shot, and list the counts that it adds to."""
    readings = _read(_as_file(shot))
    if any(not each.doubt and each.puzzle != shot.puzzle for each in readings):
        return ["wrong"]
    if len(readings) == 1 and (sight := readings[0].sight) and not sight.doubt:
        return ["exact", "shading"] if list(sight.shaded) == shot.shaded else ["exact"]
    return ["doubted" if readings else "refused"]


def _accuracy(what: str, judged: Iterable[list[str]]) -> Figure:
    tally = Counter(count for counts in judged for count in ("all", *counts))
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
