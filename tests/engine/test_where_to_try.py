import brute
from engine.formats.codes import puzzle_of
from engine.formats.notation import line_id, marks_from
from engine.reasoning.ladder import climb, line_trials
from engine.reasoning.where_to_try import is_stalled, lines_to_try, ways_left
from engine.rules.puzzle import Mark, marked
from game.modes.levels import Group, level_puzzle, packs

PUZZLE = puzzle_of("r24.21.10.15.12.14.11-c12.12.6.18.16.11.15")
STALLED = marks_from(".#..###" + "." * 35 + "..x#...")


def test_ways_are_counted_as_the_referee_counts_them():
    board = {
        (cell // 7 + 1, cell % 7 + 1): mark is Mark.SHADED
        for cell, mark in enumerate(STALLED)
        if mark
    }
    expected = {
        name: len(brute.way_cases(line, board)) for name, line in brute.lines(*PUZZLE).items()
    }
    assert {line_id(line): n for line, n in ways_left(PUZZLE, STALLED).items()} == expected


def test_a_board_with_a_step_or_a_broken_line_is_not_stalled():
    assert is_stalled(PUZZLE, STALLED) and not is_stalled(PUZZLE, PUZZLE.blank)
    assert not is_stalled(PUZZLE, marked(STALLED, [0, 2, 3], Mark.SHADED))


def test_tight_crossings_count_for_more_than_fewer_ways():
    first, second, *_ = lines_to_try(PUZZLE, STALLED)
    assert (line_id(first.line), first.ways, len(first.crossings)) == ("r7", 3, 4)
    assert (line_id(second.line), second.ways, len(second.crossings)) == ("r1", 2, 1)


def test_the_advice_is_true_on_the_hard_levels():
    stalls = advised = fewest_ways = by_chance = 0
    hard = [slot for pack in packs().values() if pack.group is Group.HARD for slot in pack.slots]
    for puzzle in map(level_puzzle, hard):
        marks = puzzle.blank
        for step, after in climb(puzzle):
            assert is_stalled(puzzle, marks) == bool(step.cases)
            if step.cases:
                paying = {trial.line for trial in line_trials(puzzle, marks)}
                ways = ways_left(puzzle, marks)
                stalls += 1
                advised += any(each.line in paying for each in lines_to_try(puzzle, marks)[:1])
                fewest_ways += min(ways, key=ways.get) in paying
                by_chance += len(paying) / len(ways)
            marks = after
    # The figures in docs/techniques.md.
    shares = [round(100 * hits / stalls) for hits in (advised, fewest_ways, by_chance)]
    assert (stalls, shares) == (566, [90, 75, 53])
