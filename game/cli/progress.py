"""The commands that work on the player's saved progress."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from itertools import zip_longest

from game.modes.album.awards import count_awards
from game.modes.journey.murals import finished_murals
from game.play.slots import Source
from game.progress.items.results import Result
from game.progress.items.runs import ArcadeMode
from game.progress.progress import Progress
from game.progress.stats import AVERAGED, KindFigures, Stats
from game.storage.saves import Saves
from game.system.files import FileError
from game.system.paths import data_folder
from game.text.formats import number, result_time
from game.text.messages import say, translatable, translatable_as
from game.text.puzzles.names import puzzle_kind_name, technique_name

_TOTALS = {
    "solved": translatable_as("how many", "Solved"),
    "stars": translatable("Stars"),
    "streak": translatable("Streak"),
    "best_streak": translatable("Best streak"),
    "levels_solved": translatable("Levels solved"),
    "pictures_solved": translatable("Pictures solved"),
    "murals_solved": translatable("Murals solved"),
    "awards": translatable("Awards"),
    "best_rush": translatable("Best Rush"),
    "best_expedition": translatable("Best Expedition"),
    "best_daily_rush": translatable("Today's Daily Rush"),
}


@contextmanager
def open_saves() -> Iterator[Saves]:
    saves = Saves(data_folder())
    try:
        yield saves
    finally:
        saves.close()
        for notice in saves.take_notices():
            print(f"kakurasu: {notice.text}", file=sys.stderr)


def stats(options: Namespace) -> int:
    with open_saves() as saves:
        if saves.problem and not saves.is_readable:
            raise FileError(saves.problem.text)
    today, figures = date.today(), saves.progress.stats
    totals = _totals(saves.progress, today)
    if options.json:
        kinds = [_kind_json(figures, kind, today) for kind in figures.kinds]
        hinted = {technique.id: count for technique, count in figures.most_hinted}
        print(json.dumps({**totals, "kinds": kinds, "hinted": hinted}))
        return 0
    rows = [[say(_TOTALS[name]), number(total)] for name, total in totals.items()]
    if figures.kinds:
        rows += [
            [""],
            [
                "",
                say(translatable_as("how many", "Solved")),
                say("Stars"),
                say(translatable_as("shortest time", "Best")),
                say("Median"),
                *(say("Average of {count}", count=count) for count in AVERAGED),
            ],
        ]
        rows += [_kind_row(figures, kind) for kind in figures.kinds]
    if figures.most_hinted:
        rows += [[""], [say("Most often hinted")]]
        rows += [[technique_name(each), number(count)] for each, count in figures.most_hinted]
    width, *widths = (max(map(len, column)) for column in zip_longest(*rows, fillvalue=""))
    for label, *cells in rows:
        print("   ".join([label.ljust(width), *map(str.rjust, cells, widths)]).rstrip())
    return 0


def _totals(progress: Progress, today: date) -> dict[str, int]:
    figures, daily_rush = progress.stats, progress.daily_rush(today)
    expeditions = progress.top_ten(ArcadeMode.EXPEDITION)
    return {
        "solved": figures.solved,
        "stars": figures.stars,
        "streak": figures.streaks.current(today),
        "best_streak": figures.streaks.best,
        "levels_solved": figures.solved_groups(Source.LEVEL).total(),
        "pictures_solved": figures.solved_groups(Source.JOURNEY).total(),
        "murals_solved": len(finished_murals(figures)),
        "awards": count_awards(progress),
        "best_rush": max((run.score for run in progress.top_ten(ArcadeMode.RUSH)), default=0),
        "best_expedition": max((run.score for run in expeditions), default=0),
        "best_daily_rush": daily_rush.score if daily_rush else 0,
    }


def _kind_json(stats: Stats, figures: KindFigures, today: date) -> dict[str, object]:
    kind, times = figures.kind, stats.times_of(figures.kind)
    return {
        "size": f"{kind.height}×{kind.width}",
        "difficulty": kind.tier.id,
        "missing_sums": kind.missing_sums,
        "twist": kind.twist,
        "solved": figures.solved,
        "stars": figures.stars,
        "best_seconds": figures.best_seconds,
        "median_seconds": figures.median_seconds,
        **{f"average_of_{count}": seconds for count, seconds in times.averages.items()},
        "top_ten": [_win_json(win) for win in times.top_ten],
        "latest": [_win_json(win) for win in times.latest],
        "weekly_medians": {str(week): t for week, t in stats.weekly_medians(kind, today).items()},
    }


def _win_json(win: Result) -> dict[str, object]:
    return {"seconds": win.seconds, "date": str(win.won_at.date()), "hints": len(win.hints)}


def _kind_row(stats: Stats, figures: KindFigures) -> list[str]:
    averages = stats.times_of(figures.kind).averages.values()
    times = (figures.best_seconds, figures.median_seconds, *averages)
    shown = ["-" if seconds is None else result_time(seconds) for seconds in times]
    return [puzzle_kind_name(figures.kind), number(figures.solved), number(figures.stars), *shown]


def backup(options: Namespace) -> int:
    with open_saves() as saves:
        print(saves.back_up(options.file, replace=options.force).text)
    return 0


def restore(options: Namespace) -> int:
    with open_saves() as saves:
        print(saves.restore(options.file).text)
    return 0


COMMANDS: dict[str, Callable[[Namespace], int]] = {
    "stats": stats,
    "backup": backup,
    "restore": restore,
}
