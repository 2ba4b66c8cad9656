"""Bake the level packs into assets/levels.json: `python build/bake_levels.py`.

Results are kept by pack and level number, so a released pack must not be baked differently.
"""

import json
from collections.abc import Iterable, Sequence
from itertools import islice

from msgspec.structs import asdict

from engine.formats.notation import code_of
from engine.generation.generate import RatedPuzzle, generate_distinct, trivial_lines
from engine.generation.kinds import Kind, sizes_on_offer
from engine.generation.rng import Rng
from engine.reasoning.techniques import Tier
from engine.rules.rulers import TWISTS, Twist
from game.modes.levels import LEVELS_FILE, Group, Pack

LEVELS = 30
POOL_PER_LEVEL = 16
GENTLE_LEVELS = 5
LATE_HARD_TRIALS = 3
TIERS = (Tier.EASY, Tier.MEDIUM, Tier.HARD)


def effort(made: RatedPuzzle) -> int:
    return made.rating.effort or 0


def trials(made: RatedPuzzle) -> int:
    return made.rating.trials


def spread(pool: Iterable[RatedPuzzle], count: int) -> list[RatedPuzzle]:
    """Pick levels at even ranks of effort, from the pool's easiest to its hardest."""
    ranked = sorted(pool, key=effort)
    return [ranked[place * (len(ranked) - 1) // (count - 1)] for place in range(count)]


def seeded(kind: Kind) -> Rng:
    """Return the random generator that the released levels of this kind came from."""
    assert kind.tier
    if kind.twist is not Twist.CLASSIC:
        return Rng("levels", kind.id)
    seed = f"{kind.size}×{kind.size} {kind.tier.name.title()}"
    return Rng("levels", f"{seed} with missing sums" if kind.missing_sums else seed)


def choose(kind: Kind, count: int) -> list[RatedPuzzle]:
    # Small boards rarely need several trials, so it takes a deep pool to find them.
    depth = 12 if kind == Kind(5, Tier.HARD) else 1
    pool = list(islice(generate_distinct(kind, seeded(kind)), depth * POOL_PER_LEVEL * count))
    if kind.tier is Tier.EASY and kind.size <= 6 and not kind.missing_sums:
        first = sorted((made for made in pool if trivial_lines(made.puzzle)), key=effort)[
            :GENTLE_LEVELS
        ]
        rest = (made for made in pool if effort(made) > effort(first[-1]))
        return first + spread(rest, count - GENTLE_LEVELS)
    if kind.tier is Tier.HARD and not kind.missing_sums and kind.twist is Twist.CLASSIC:
        hardest = sorted(pool, key=effort)[-len(pool) // 5 :]
        several = sorted(hardest, key=lambda made: min(trials(made), LATE_HARD_TRIALS))
        enough = min(trials(several[-(count // 5)]), LATE_HARD_TRIALS)
        late = spread((made for made in several if trials(made) >= enough), count // 5)
        return (
            spread((made for made in pool if effort(made) < effort(late[0])), count - len(late))
            + late
        )
    return spread(pool, count)


def bake(group: Group, kinds: Sequence[Kind]) -> Pack:
    levels = [made for kind in kinds for made in choose(kind, LEVELS // len(kinds))]
    codes, efforts = [code_of(made.puzzle) for made in levels], [*map(effort, levels)]
    name = kinds[0].twist if group is Group.TWISTS else kinds[0].size
    pack = Pack(f"{group}-{name}", codes, efforts)
    print(
        f"{pack.id:<16} effort {efforts[0]} to {efforts[-1]}, "
        f"last trials {[*map(trials, levels[-6:])]}"
    )
    return pack


def growing(twist: Twist) -> list[Kind]:
    """List the kinds of a twist's pack: 5×5 Easy, 6×6 Medium, and Hard at 7×7 or its smallest."""
    offers = sizes_on_offer(twist)
    return [Kind(max(n, offers[tier][0]), tier, twist=twist) for n, tier in enumerate(TIERS, 5)]


def main() -> None:
    packs = [bake(Group(tier.id), [Kind(n, tier)]) for tier in TIERS for n in range(5, 10)]
    packs += [bake(Group.MISSING, [Kind(n, tier, True) for tier in TIERS]) for n in range(5, 9)]
    packs += [bake(Group.EXPERT, [Kind(n, Tier.EXPERT)]) for n in range(7, 10)]
    packs += [bake(Group.GIANT, [Kind(n, tier) for tier in TIERS]) for n in range(10, 13)]
    packs += [bake(Group.TWISTS, growing(twist)) for twist in TWISTS]
    text = json.dumps([asdict(pack) for pack in packs], indent=1)
    LEVELS_FILE.write_text(f"{text}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
