from hashlib import sha256

import msgspec
import pytest
from msgspec.structs import replace

import brute
from arcade_runs import deal, empty_cells, of_kind, shade, solve, start, state_of
from engine.rules.lines import is_met
from engine.rules.puzzle import Mark, Puzzle, cells_with
from engine.rules.rulers import Twist
from expedition_players import CLICKER, STEADY, play
from game.modes.arcade import events as on
from game.modes.arcade.starts import open_variants, run_from
from game.modes.expedition import scoring
from game.modes.expedition.charms import CHARMS, Clearing, Gain, Meeting
from game.modes.expedition.events import (
    CharmFired,
    CrossRefused,
    LinePaid,
    TotalMade,
)
from game.modes.expedition.stall import BuyCharm, BuyOil, LetGo, Restock
from game.modes.expedition.trail import DEPTHS, Guardian, Reward, doors_to, guardian_of, is_won
from game.play.commands import KeepTrial, Place, Redo, Undo
from game.play.moves import Assists
from game.progress.items.runs import ArcadeMode, Carried, Kit, RunState
from game.progress.items.work import Version, Work
from game.progress.progress import Progress
from game.storage.items.board_writer import attempt_of
from game.storage.items.checks import checked
from game.storage.items.damage import Damaged
from game.text.modes import expedition as words

EXPEDITION = ArcadeMode.EXPEDITION


def give(run, *charms, **figures):
    run.kit = replace(run.kit, charms=tuple(map(Carried, charms)), **figures)


def go_on(run, door=0):
    solve(run)
    run.choose(door)
    return deal(run)


def second_board(*charms):
    run = start(EXPEDITION)
    solve(run)
    give(run, *charms)
    run.choose(0)
    return run, deal(run)


def facing(guardian, door=0):
    run = start(EXPEDITION, next(str(n) for n in range(99) if guardian_of(str(n), 1) is guardian))
    for each in (0, 0, door):
        go_on(run, each)
    return run


def fired(events):
    return [(event.charm, event.amount) for event in of_kind(CharmFired, events)]


def saved(state):
    return Work("id", (Version("id", state, {}, 0),))


def test_a_seed_always_deals_the_same_boards_doors_and_wares():
    """Or a challenge code would mean another run."""
    run, seen = start(EXPEDITION), []
    for board in range(12):
        solve(run)
        seen += [run.attempt.puzzle.sums, run.stall.kit.wares, *(d.reward.value for d in run.doors)]
        run.choose(board % 2)
        deal(run)
    assert sha256(repr(seen).encode()).hexdigest()[:12] == "febba9fa2b0e"


def test_a_board_pays_its_sums_times_its_glow_into_the_purse_and_the_score():
    run = start(EXPEDITION)
    sparks, events = sum(run.attempt.puzzle.sums), solve(run)
    assert sum(event.amount for event in of_kind(LinePaid, events)) == sparks
    assert events[-2:] == [TotalMade(sparks, 1, sparks), on.BoardCleared(sparks)]
    assert run.trade(BuyOil()) and run.seconds_left == 269
    assert (run.record.score, run.kit.purse) == (sparks, 80 + sparks - 15)


def test_no_way_of_meeting_a_line_again_pays_it_twice():
    run, _ = second_board("scales")
    line = next(ln for ln, total in run.attempt.puzzle.printed if total and total % 2 == 0)
    cells = tuple(cell for cell in line.cells if run.solution[cell] is Mark.SHADED)
    assert not of_kind(LinePaid, shade(run, *cells, in_trial=True))
    assert ("scales", 30) in fired(run.apply(KeepTrial(), Assists()))
    kit = run.kit
    for command in (Undo(), Redo(), Place(cells, Mark.OPEN), Place(cells, Mark.SHADED)):
        run.apply(command, Assists())
    assert run.kit == kit and is_met(run.attempt.puzzle, line, run.attempt.marks)


ROW_1, ROW_2, _, COLUMN, *_ = Puzzle((0,) * 3, (0,) * 3).lines
NINE = Meeting(ROW_1, 9, (4, 5), False, None)
PLAIN = Meeting(ROW_1, 1, (), False, None)
DULL = Clearing(False, False, False, False, False, 9, 200, 0)


def met(total, line=ROW_1, weights=(), is_crossing=False):
    return Meeting(line, total, weights, is_crossing, NINE)


# For each charm: what sets it off, the sparks and glow that it makes of 10 and 2, and what won't.
FIRINGS = {
    "prism": (met(7), (10, 3), met(1)),
    "anchor": (met(16, weights=(1, 7, 8)), (50, 2), met(6, weights=(6,))),
    "twins": (met(9), (10, 4), met(8)),
    "scales": (met(8), (40, 2), met(7)),
    "clover": (met(6), (10, 3), met(7)),
    "feather": (met(3, weights=(3,)), (10, 5), met(3, weights=(1, 2))),
    "mountain": (met(15), (40, 2), met(14)),
    "dice": (met(16), (110, 2), met(15)),
    "crossroads": (met(1, is_crossing=True), (10, 3), met(1)),
    "staircase": (met(10), (10, 3), met(9)),
    "waterfall": (met(8), (40, 2), met(9)),
    "loom": (met(1, COLUMN), (35, 2), met(1, ROW_2)),
    "plough": (met(1, ROW_2), (10, 3), met(1, COLUMN)),
    "rooster": (NINE, (91, 2), met(9)),
    "domino": (met(1, ROW_2), (10, 4), met(1, COLUMN)),
    "keystone": (DULL._replace(ends_in_corner=True), (10, 4), DULL),
    "thin_ice": (DULL, (10, 6), PLAIN),
    "blindfold": (DULL._replace(has_missing_sum=True), (10, 4), DULL),
    "bellows": (DULL, (30, 2), PLAIN),
    "comet": (DULL._replace(seconds_per_cell=2), (10, 4), DULL),
    "moth": (DULL._replace(seconds_left=89), (10, 6), DULL._replace(seconds_left=90)),
    "thorn": (DULL, (10, 7), PLAIN),
    "snail": (DULL._replace(is_clean=True), (60, 2), DULL),
    "chameleon": (DULL._replace(is_twisted=True), (10, 4), DULL),
    "acorn": (DULL, (10, 3), PLAIN),
    "dragon": (DULL._replace(is_guarded=True), (10, 6), DULL),
    "bell": (DULL._replace(firings=2), (40, 2), DULL),
}


@pytest.mark.parametrize("charm", FIRINGS)
def test_a_charm_does_what_its_sentence_says(charm):
    happening, figures, other = FIRINGS[charm]
    kit = Kit(charms=(Carried(charm),), sparks=10, glow=2)
    after, events = scoring.after(kit, happening)
    assert (after.sparks, after.glow) == (events[-1].sparks, events[-1].glow) == figures
    assert scoring.after(kit, other) == (kit, [])


def test_charms_add_before_they_multiply_and_the_parrot_repeats_the_first():
    charms = tuple(map(Carried, ["thin_ice", "thorn", "parrot", "bellows", "acorn"]))
    kit, _ = scoring.after_clearing(Kit(charms=charms, sparks=100), DULL, Reward.GLOW)
    assert scoring.points(kit) == 300 * (1 + 4 + 5 + 1) * 3 * 3
    assert words.charm_growth(kit.charms[-1]) == "Now +1 glow"


def test_there_are_thirty_charms_or_more_and_each_has_its_own_words():
    assert len({*map(words.charm_name, CHARMS)}) == len({*map(words.charm_rule, CHARMS)}) >= 30
    assert len(CHARMS) == len({*map(words.charm_name, CHARMS)})


def test_the_insight_charms_mark_the_board_rightly():
    run, events = second_board("key", "compass", "sieve", "owl")
    assert [charm for charm, _ in fired(events)] == ["key", "compass", "sieve"]
    assert of_kind(LinePaid, events) and all(run.attempt.marks[at] for at in (0, 4, 20, 24))
    shaded = run.attempt.marks.count(Mark.SHADED)
    assert fired(run.take_hint())[0][0] == "owl" and run.attempt.marks.count(Mark.SHADED) > shaded
    assert all(mark in (Mark.OPEN, run.solution[at]) for at, mark in enumerate(run.attempt.marks))
    while run.attempt.history.can_undo:
        run.apply(Undo(), Assists())
    assert not any(run.attempt.marks) and run.take_hint() == []


def test_a_hint_can_finish_a_board():
    run, _ = second_board("owl")
    shade(run, *cells_with(run.solution, Mark.SHADED)[1:])
    assert len(of_kind(on.BoardCleared, run.take_hint())) == 1 and run.stall


def test_the_umbrella_spares_one_slip_and_the_ice_and_the_thorn_doubles_the_next():
    run, _ = second_board("thin_ice", "umbrella", "thorn")
    first, second, *_ = empty_cells(run)
    assert fired(shade(run, first)) == [("umbrella", 1)] and run.seconds_left == 239
    assert of_kind(CharmFired, shade(run, second))[0].gain is Gain.BROKEN
    assert run.seconds_left == 215 and len(run.kit.charms) == 2


def test_the_lantern_burns_at_its_rate_only_on_a_board_and_ends_the_run():
    run, _ = second_board("bellows", "firefly", "hourglass")
    run.tick(7)
    primes = sum(total in (2, 3, 5, 7, 11, 13) for total in run.attempt.puzzle.sums)
    solve(run)
    run.tick(500)
    assert primes and run.seconds_left == 239 - 3 + 4 * primes
    run.choose(0)
    deal(run)
    assert run.tick(1000) == [on.RunEnded(on.Ending.TIME_UP)]


def test_the_flame_burns_faster_in_each_endless_act():
    run, rates = start(EXPEDITION), []
    for boards in (11, 12, 15, 16):
        run.record = replace(run.record, boards=boards)
        rates.append(run.burn_rate)
    assert rates == [1, 1.5, 1.5, 2]


def test_the_first_stall_can_always_be_afforded():
    for seed in range(30):
        run = start(EXPEDITION, str(seed))
        solve(run)
        assert all(run.can_trade(BuyCharm(place)) for place in range(3))


def test_a_player_who_saved_up_can_still_afford_charms_until_three_are_carried():
    run = start(EXPEDITION)
    for _ in range(4):
        go_on(run)
    solve(run)
    assert all(run.can_trade(BuyCharm(place)) for place in range(3))
    markups = []
    for count in range(5):
        give(run, *list(CHARMS)[:count])
        charm, price = run.stall.wares[0]
        markups.append(price // CHARMS[charm].price)
    assert markups == [1, 8, 30, 120, 120]


def test_the_stall_sells_restocks_and_buys_back_and_refuses_what_it_cannot():
    run = start(EXPEDITION)
    assert run.stall is None and run.trade(BuyOil()) == []
    solve(run)
    give(run, purse=0)
    assert not any(run.trade(each) for each in (BuyCharm(0), BuyOil(), Restock(), LetGo(0)))
    give(run, purse=10_000)
    wares = run.stall.wares
    assert all(run.trade(BuyCharm(place)) for place in range(3)) and not run.trade(BuyCharm(0))
    assert run.trade(Restock()) and not {*wares} & {*run.stall.wares}
    assert [bool(run.trade(BuyCharm(place))) for place in (-1, 0, 1, 2)] == [0, 1, 1, 0]
    assert run.trade(LetGo(0))[0].price == -(wares[0].price // 4) and run.trade(BuyCharm(2))
    assert [bool(run.trade(BuyOil())) for _ in range(3)] == [1, 1, 0]
    assert len(run.record.charms) == 6
    run.choose(0)
    assert run.stall is None


def test_a_doors_charm_is_rare_and_free_and_outlasts_a_restock():
    def door_of(seed):
        rewards = [door.reward for door in doors_to(DEPTHS[0], seed, 1)]
        return Reward.CHARM in rewards and rewards.index(Reward.CHARM)

    run = start(EXPEDITION, seed := next(filter(door_of, map(str, range(99)))))
    go_on(run, door_of(seed))
    solve(run)
    gift = run.stall.wares[0]
    assert run.trade(Restock()) and run.stall.wares[0] == gift
    assert gift.price == 0 and CHARMS[gift.charm].is_rare


def test_every_door_is_on_offer_and_a_newcomer_always_has_one_without_a_trial():
    for depth in DEPTHS:
        for seed in map(str, range(12)):
            for index in range(1, 24):
                doors = doors_to(depth, seed, index)
                assert len(doors) in (2, 3) and all(door.kind.is_offered for door in doors)
                assert depth.number > 1 or index >= 12 or doors[0].kind.tier.id != "hard"


@pytest.mark.parametrize("guardian", Guardian)
def test_a_guardians_board_has_one_solution_that_needs_no_guess_even_blindfold(guardian):
    run = facing(guardian, door=1)
    give(run, "blindfold")
    for puzzle in (run.attempt.puzzle, run.make_board(3).puzzle):
        assert len(list(brute.solutions(*puzzle))) == 1
        assert puzzle.across == puzzle.down == run.door.weights
    assert (run.attempt.puzzle.twist is Twist.MINUS) == (guardian is Guardian.SERPENT)
    assert bool(run.attempt.puzzle.missing) == (guardian is Guardian.FOG) and puzzle.missing
    assert (run.burn_rate > 1, run.mistake_seconds > 12) == (
        guardian == "gale",
        guardian == "golem",
    )
    assert of_kind(on.BoardCleared, solve(run))


def test_the_sphinx_refuses_crosses_at_no_cost():
    run = facing(Guardian.SPHINX)
    cell, left = empty_cells(run)[0], run.seconds_left
    for in_trial in (False, True):
        events = run.apply(Place((cell,), Mark.CROSSED, in_trial), Assists())
        assert events == [CrossRefused((cell,))] and run.seconds_left == left
    for cell in cells_with(run.solution, Mark.SHADED):
        assert Mark.CROSSED not in run.attempt.marks
        run.apply(Place((cell,), Mark.SHADED), Assists(crosses_met_lines=True))
    assert run.stall


def test_the_mirrors_sums_count_the_unshaded_cells_and_pay_as_shown():
    run = facing(Guardian.MIRROR)
    shown = run.bare_sums
    assert shown.sums == tuple(sum(ln.weights(run.solution, Mark.CROSSED)) for ln in shown.lines)
    assert of_kind(TotalMade, solve(run))[0].sparks == sum(shown.sums)


def test_a_run_passes_its_check_and_resumes_alike_at_every_turn_to_the_win_and_beyond():
    def resumed(run):
        state = msgspec.json.decode(msgspec.json.encode(state_of(run)), type=RunState)
        checked(saved(state))
        again = run_from(state, attempt_of(run.attempt.slot, state.board))
        assert (again.door, again.stall, again.worth) == (run.door, run.stall, run.worth)
        return again

    run, progress = start(EXPEDITION), Progress()
    for board in range(1, 14):
        shade(run, empty_cells(run)[0])
        run = resumed(run)
        solve(run)
        progress.take([run.record])
        assert open_variants(EXPEDITION, progress) == ([1, 2] if board >= 12 else [1])
        run.trade(BuyCharm(board % 3))
        (run := resumed(run)).choose(board % 2)
        deal(run := resumed(run))
    assert run.end() == [on.RunEnded(on.Ending.FINISHED)]
    assert progress.charms_found() >= {each.id for each in run.kit.charms} != set()


BAD_KITS = [
    {"charms": (Carried("unheard of"),)},
    {"charms": (Carried("owl"),) * 2},
    {"charms": tuple(map(Carried, list(CHARMS)[:6]))},
    {"charms": (Carried("dragon", growth=2**60),)},
    {"charms": (Carried("owl", growth=1),)},
    {"wares": ("unheard of",)},
    {"gift": "owl"},
    {"paid_lines": (10,)},
    {"purse": 2**62},
]


def test_a_kit_that_no_run_could_have_is_refused():
    state = state_of(second_board()[0])
    bad = [replace(state, kit=replace(state.kit, **fault)) for fault in BAD_KITS]
    bad += [replace(state, **fault) for fault in ({"kit": None}, {"choices": {}}, {"board": None})]
    for fault in ({"variant": 6}, {"variant": 0}, {"charms": ("unheard of",)}):
        bad.append(replace(state, record=replace(state.record, **fault)))
    checked(saved(state))
    for each in bad:
        with pytest.raises(Damaged):
            checked(saved(each))


def test_choosing_well_beats_chance_and_clicking_never_passes_the_first_act():
    well, by_chance = ([play(STEADY, 1, n, well).record for n in range(3)] for well in (1, 0))
    assert sum(map(is_won, well)) > 2 * sum(map(is_won, by_chance))
    assert max(play(CLICKER, 1, seed).record.boards for seed in range(10)) < 4
