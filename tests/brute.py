"""This is an independent judge, written from the rules. It imports nothing from the game.

A board is a dict from (row, column), counted from 1, to True for shaded or False for crossed.
A puzzle is its row sums and column sums, and then its rulers across and down unless it is classic.
"""

from functools import cache
from itertools import combinations, compress, product


@cache
def ways(need, weights):
    return [
        set(c) for n in range(len(weights) + 1) for c in combinations(weights, n) if sum(c) == need
    ]


def rulers(rows, cols, across=None, down=None):
    return across or range(1, len(cols) + 1), down or range(1, len(rows) + 1)


def lines(rows, cols, across=None, down=None):
    """Map the name of each line that has a sum to (sum, weight → cell)."""
    across, down = rulers(rows, cols, across, down)
    named = {
        f"r{r}": (t, {w: (r, c) for c, w in enumerate(across, 1)}) for r, t in enumerate(rows, 1)
    } | {f"c{c}": (t, {w: (r, c) for r, w in enumerate(down, 1)}) for c, t in enumerate(cols, 1)}
    return {name: line for name, line in named.items() if line[0] is not None}


def state(line, board):
    total, cells = line
    need = total - sum(w for w, cell in cells.items() if board.get(cell))
    return need, tuple(w for w, cell in cells.items() if cell not in board)


def forced(line, board):
    """Return what all of the line's ways agree on, or None if it has none."""
    need, weights = state(line, board)
    if not (found := ways(need, weights)):
        return None
    return {line[1][w]: w in found[0] for w in weights if len({w in way for way in found}) == 1}


def is_in_reach(need, weights):
    return sum(w for w in weights if w < 0) <= need <= sum(w for w in weights if w > 0)


def technique(ruler, total, need, weights):
    """Return the first technique in the table that decides something, as (id, shade, cross)."""
    found, everything, nothing = ways(need, weights), set(weights), set()
    if not found or not weights:
        return None
    table = {
        "zero_line": (nothing, everything if total == 0 else nothing),
        "full_line": (everything if total == sum(ruler) else nothing, nothing),
        "already_enough": (nothing, everything if found == [nothing] else nothing),
        "rest_of_line": (everything if sum(weights) == need else nothing, nothing),
        "single_weight": ({need}, everything - {need}) if found == [{need}] else (nothing, nothing),
        "too_big": (nothing, {w for w in weights if w > need}),
        "cannot_skip": ({w for w in weights if sum(weights) - w < need}, nothing),
        "out_of_reach": (
            {w for w in weights if not is_in_reach(need, everything - {w})},
            {w for w in weights if not is_in_reach(need - w, everything - {w})},
        ),
        "every_way": (set.intersection(*found), everything - set.union(*found)),
    }
    if min(weights) < 0:
        allowed = {"already_enough", "single_weight", "out_of_reach", "every_way"}
    else:
        allowed = table.keys() - {"out_of_reach"}
    if min(ruler) < 0:
        allowed -= {"zero_line", "full_line"}
    return next(((id, *marks) for id, marks in table.items() if id in allowed and any(marks)), None)


def stall(*puzzle, easy_only, board=None):
    """Return the board once the one-line techniques have nothing more to say."""
    board, before = dict(board or {}), None
    while before != len(board):
        before = len(board)
        for line in lines(*puzzle).values():
            step = technique(line[1], line[0], *state(line, board))
            if step and not (easy_only and step[0] == "every_way"):
                board |= {line[1][w]: w in step[1] for w in step[1] | step[2]}
    return board


def solutions(rows, cols, across=None, down=None):
    """List every solution, as rows of # and ., by trying each row's shadings in turn."""
    across, down = rulers(rows, cols, across, down)
    shadings, found = list(product((0, 1), repeat=len(cols))), []
    options = [[s for s in shadings if t in (None, sum(compress(across, s)))] for t in rows]

    def fill(row, left, below):
        if any(t is not None and not is_in_reach(t, down[:row]) for t in left):
            return
        if row == 0:
            found.append(["".join(".#"[bit] for bit in shading) for shading in below])
            return
        for shading in options[row - 1]:
            pairs = zip(left, shading, strict=True)
            still_left = [t if t is None else t - down[row - 1] * bit for t, bit in pairs]
            fill(row - 1, still_left, [shading, *below])

    fill(len(rows), cols, [])
    return found


def marks(entry):
    def cell(name):
        return tuple(map(int, name[1:].split("c")))

    return {cell(name): True for name in entry["shade"]} | {
        cell(name): False for name in entry["empty"]
    }


def way_cases(line, board):
    need, weights = state(line, board)
    return [{line[1][w]: w in way for w in weights} for way in ways(need, weights)]


def check_step(puzzle, board, step):
    """Assert that a step in its JSON form is the easiest and is sound, and return its length."""
    named, claimed = lines(*puzzle), marks(step)
    assert claimed and not claimed.keys() & board.keys()
    on_offer = {
        name: technique(line[1], line[0], *state(line, board)) for name, line in named.items()
    }
    if "cases" not in step:
        name, shade, cross = on_offer[step["line"]]
        assert name == step["technique"]
        assert ORDER.index(name) == min(
            ORDER.index(found[0]) for found in on_offer.values() if found
        )
        assert claimed == {named[step["line"]][1][w]: w in shade for w in shade | cross}
        return 0
    assert not any(on_offer.values())
    supposed = [marks(case) for case in step["cases"]]
    if step["technique"] == "try_line":
        expected = way_cases(named[step["line"]], board)
        assert 2 <= len(expected) <= 4
    else:
        expected = [dict.fromkeys(list(supposed[0])[:1], shaded) for shaded in (True, False)]
    assert len(supposed) == len(expected) and all(case in supposed for case in expected)
    length, survivors = 0, []
    for case, known in zip(step["cases"], supposed, strict=True):
        for link in case["chain"]:
            assert (
                marks(link)
                and marks(link).items() <= forced(named[link["line"]], board | known).items()
            )
            known |= marks(link)
        length += len(case["chain"]) + bool(case["breaks"])
        if case["breaks"]:
            assert forced(named[case["breaks"]], board | known) is None
        else:
            survivors.append(set(known.items()))
    assert set(claimed.items()) == set.intersection(*survivors)
    return length


ORDER = [
    "zero_line",
    "full_line",
    "already_enough",
    "rest_of_line",
    "single_weight",
    "too_big",
    "cannot_skip",
    "out_of_reach",
    "every_way",
]


def shortest_trial(puzzle, board, longest):
    """Find the least length of any trial on a stalled board, by trying every chain."""
    rows, cols, *_ = puzzle
    named = lines(*puzzle).values()
    cells = [
        (r, c)
        for r in range(1, len(rows) + 1)
        for c in range(1, len(cols) + 1)
        if (r, c) not in board
    ]
    facts = list(product(cells, (True, False)))

    def costs(supposed):
        cost, level = dict.fromkeys(supposed.items(), 0), {frozenset(supposed.items())}
        for links in range(1, longest + 1):
            following = set()
            for known, line in product(level, named):
                new = forced(line, board | dict(known))
                if new is None:
                    return dict.fromkeys(facts, links) | cost
                if new:
                    following.add(known.union(new.items()))
                    cost = dict.fromkeys(new.items(), links) | cost
            level = following
        return cost

    splits = [[{cell: True}, {cell: False}] for cell in cells]
    splits += [cases for line in named if 2 <= len(cases := way_cases(line, board)) <= 4]
    by_split = [[costs(case) for case in split] for split in splits]
    least = min(sum(cost.get(fact, 99) for cost in cases) for cases in by_split for fact in facts)
    return least if least <= longest else None
