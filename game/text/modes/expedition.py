"""The names of an Expedition's charms, guardians, rewards and depths, and what each does."""

from game.modes.expedition.charms import Family, Gain, grown_gain
from game.modes.expedition.scoring import DOOR_GLOW, DOOR_TIMES_SPARKS
from game.modes.expedition.stall import OIL_SECONDS
from game.modes.expedition.trail import Guardian, Reward
from game.progress.items.runs import Carried
from game.text.formats import number
from game.text.messages import say, translatable, translatable_as

_CHARMS = {
    "prism": (translatable_as("charm", "Prism"), translatable("+1 glow for each prime sum.")),
    "anchor": (
        translatable_as("charm", "Anchor"),
        translatable("+20 sparks for each weight of 7 or more in a sum."),
    ),
    "twins": (
        translatable_as("charm", "Twins"),
        translatable("×2 glow for a sum equal to the last one met."),
    ),
    "scales": (translatable_as("charm", "Scales"), translatable("+30 sparks for each even sum.")),
    "clover": (
        translatable_as("charm", "Clover"),
        translatable("+1 glow for each sum that is a multiple of 3."),
    ),
    "hourglass": (
        translatable_as("charm", "Hourglass"),
        translatable("Each prime sum gives back 4 seconds."),
    ),
    "feather": (
        translatable_as("charm", "Feather"),
        translatable("+3 glow for a sum made of a single weight."),
    ),
    "mountain": (
        translatable_as("charm", "Mountain"),
        translatable("A sum of 15 or more gives triple sparks."),
    ),
    "dice": (
        translatable_as("charm", "Dice"),
        translatable("+100 sparks for a square sum: 1, 4, 9, 16…"),
    ),
    "crossroads": (
        translatable_as("charm", "Crossroads"),
        translatable("+1 glow when one shade meets two sums."),
    ),
    "staircase": (
        translatable_as("charm", "Staircase"),
        translatable("+1 glow for a sum greater than the last one met."),
    ),
    "waterfall": (
        translatable_as("charm", "Waterfall"),
        translatable("+30 sparks for a sum smaller than the last one met."),
    ),
    "loom": (
        translatable_as("charm", "Loom"),
        translatable("+25 sparks whenever rows and columns take turns."),
    ),
    "plough": (
        translatable_as("charm", "Plough"),
        translatable("+1 glow for a row met straight after a row."),
    ),
    "keystone": (
        translatable_as("charm", "Keystone"),
        translatable("×2 glow if your last shade is in a corner."),
    ),
    "rooster": (
        translatable_as("charm", "Rooster"),
        translatable("The first sum met gives ten times its sparks."),
    ),
    "domino": (
        translatable_as("charm", "Domino"),
        translatable("+2 glow for a line beside the last one met."),
    ),
    "key": (translatable_as("charm", "Key"), translatable("Each board begins with a line solved.")),
    "sieve": (
        translatable_as("charm", "Sieve"),
        translatable("Weights that are too big cross themselves."),
    ),
    "owl": (
        translatable_as("charm", "Owl"),
        translatable("Once a board, a hint finds your next shade."),
    ),
    "umbrella": (
        translatable_as("charm", "Umbrella"),
        translatable("The first slip on each board is free."),
    ),
    "firefly": (
        translatable_as("charm", "Firefly"),
        translatable("The flame burns at a quarter of its speed."),
    ),
    "compass": (
        translatable_as("charm", "Compass"),
        translatable("Each board begins with its corners marked."),
    ),
    "thin_ice": (
        translatable_as("charm", "Thin ice"),
        translatable("×3 glow, but it breaks at your first slip."),
    ),
    "blindfold": (
        translatable_as("charm", "Blindfold"),
        translatable("One more sum is missing, for ×2 glow."),
    ),
    "bellows": (
        translatable_as("charm", "Bellows"),
        translatable("×3 sparks, but the flame burns 50% faster."),
    ),
    "comet": (
        translatable_as("charm", "Comet"),
        translatable("×2 glow for a board solved within 2 seconds a cell."),
    ),
    "moth": (
        translatable_as("charm", "Moth"),
        translatable("×3 glow if you finish with under 90 seconds of oil."),
    ),
    "thorn": (
        translatable_as("charm", "Thorn"),
        translatable("+5 glow, but a slip spills twice as much."),
    ),
    "snail": (
        translatable_as("charm", "Snail"),
        translatable("Grows by 50 sparks with each clean board."),
    ),
    "chameleon": (
        translatable_as("charm", "Chameleon"),
        translatable("Grows by 2 glow with each board that has a twist."),
    ),
    "acorn": (translatable_as("charm", "Acorn"), translatable("Grows by 1 glow with every board.")),
    "dragon": (
        translatable_as("charm", "Dragon"),
        translatable("×3 glow against a guardian, then ×4, and so on."),
    ),
    "bell": (
        translatable_as("charm", "Bell"),
        translatable("+15 sparks for each time that a charm fired on the board."),
    ),
    "parrot": (
        translatable_as("charm", "Parrot"),
        translatable("Repeats the sparks or glow of your first charm."),
    ),
}
_GUARDIANS = {
    Guardian.SERPENT: (translatable("The Serpent"), translatable("Some weights are minus.")),
    Guardian.FOG: (translatable("The Fog"), translatable("Some sums are missing.")),
    Guardian.SPHINX: (translatable("The Sphinx"), translatable("You cannot cross cells.")),
    Guardian.BAT: (
        translatable("The Bat"),
        translatable("The sums do not show what is still to go."),
    ),
    Guardian.MIRROR: (
        translatable("The Mirror"),
        translatable("The sums count the cells that stay unshaded."),
    ),
    Guardian.GALE: (translatable("The Gale"), translatable("The flame burns 50% faster.")),
    Guardian.GOLEM: (translatable("The Golem"), translatable("A slip spills three times as much.")),
}
_FAMILIES = {
    Family.ARITHMETIC: translatable_as("charms", "Arithmetic"),
    Family.ORDER: translatable_as("charms", "Order"),
    Family.INSIGHT: translatable_as("charms", "Insight"),
    Family.RISK: translatable_as("charms", "Risk"),
    Family.GROWTH: translatable_as("charms", "Growth"),
}
_GAINS = {
    Gain.SPARKS: translatable("+{amount} sparks"),
    Gain.GLOW: translatable("+{amount} glow"),
    Gain.TIMES_SPARKS: translatable("×{amount} sparks"),
    Gain.TIMES_GLOW: translatable("×{amount} glow"),
    Gain.SECONDS: translatable("+{amount} s"),
    Gain.GROWTH: translatable("It grows!"),
    Gain.MARKS: translatable("Marked for you"),
    Gain.SPARED: translatable("Nothing spilt"),
    Gain.BROKEN: translatable("It breaks!"),
}
_REWARDS = {
    Reward.SPARKS: (Gain.TIMES_SPARKS, DOOR_TIMES_SPARKS),
    Reward.GLOW: (Gain.GLOW, DOOR_GLOW),
    Reward.OIL: (Gain.SECONDS, OIL_SECONDS),
}
_DEPTH_RULES = (
    translatable("Gentle boards and cheap oil."),
    translatable("Oil costs more, and a slip spills more."),
    translatable("The boards are harder too."),
    translatable("The flame burns faster too."),
    translatable("The hardest boards, the dearest oil and the fastest flame."),
)


def charm_name(charm: str) -> str:
    return say(_CHARMS[charm][0])


def charm_rule(charm: str) -> str:
    return say(_CHARMS[charm][1])


def charm_growth(carried: Carried) -> str:
    """Say what a charm has grown to give, or nothing if it has not grown."""
    if not carried.growth:
        return ""
    return say("Now {gain}", gain=gain_text(*grown_gain(carried.id, carried.growth)))


def family_name(family: Family) -> str:
    return say(_FAMILIES[family])


def gain_text(gain: Gain, amount: int) -> str:
    return say(_GAINS[gain], amount=number(amount))


def guardian_name(guardian: Guardian) -> str:
    return say(_GUARDIANS[guardian][0])


def guardian_rule(guardian: Guardian) -> str:
    return say(_GUARDIANS[guardian][1])


def reward_text(reward: Reward) -> str:
    if reward in _REWARDS:
        return gain_text(*_REWARDS[reward])
    return say("A rare charm") if reward is Reward.CHARM else say("No reward")


def depth_name(depth: int) -> str:
    return say("Depth {number}", number=number(depth))


def depth_rule(depth: int) -> str:
    return say(_DEPTH_RULES[depth - 1])
