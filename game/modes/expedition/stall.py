"""The stall between two boards, which sells oil and charms and buys charms back."""

from collections import Counter
from typing import NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from engine.generation.rng import Rng
from game.modes.expedition.charms import CHARMS
from game.modes.expedition.trail import Depth, act_of, endless_acts
from game.progress.items.runs import Carried, Kit

MOST_CHARMS, WARES, OIL_SECONDS = 5, 3, 30
STARTING_PURSE = 80  # with the first board's pay, it buys any charm at the first stall
_OIL_PRICES = (15, 100, 7_500)  # in each act
_MARKUPS = (1, 8, 30, 70, 120, 180, 240, 300, 350, 400, 450)  # on charms, at each stall
_ENDLESS_RISE, _MOST_RISES = 4, 20  # with each act after the last, so that every run ends
_FEW_CHARMS = 2
_RESTOCK_PRICE = 25
_COMMON_ODDS = 5  # a common charm comes this many times as often as a rare one


class BuyCharm(Struct, frozen=True):
    place: int


class BuyOil(Struct, frozen=True):
    pass


class Restock(Struct, frozen=True):
    pass


class LetGo(Struct, frozen=True):
    place: int


Trade: TypeAlias = BuyCharm | BuyOil | Restock | LetGo


class Ware(NamedTuple):
    charm: str
    price: int


class Stall(NamedTuple):
    """The stall before the board with this index, as it stands for a player with this kit."""

    depth: Depth
    seed: str
    board_index: int
    kit: Kit

    @property
    def wares(self) -> tuple[Ware | None, ...]:
        """A ware that has been sold leaves its place empty."""
        markup, gift = self._markup, self.kit.gift
        return tuple(
            Ware(charm, 0 if charm == gift else CHARMS[charm].price * markup) if charm else None
            for charm in self.kit.wares
        )

    @property
    def oil_price(self) -> int:
        price = _OIL_PRICES[: act_of(self.board_index)][-1]
        return price * self.depth.oil_markup * self._endless_rise

    @property
    def restock_price(self) -> int:
        return _RESTOCK_PRICE * self._markup * (self.kit.restocks + 1)

    def refund(self, place: int) -> int:
        return self.kit.charms[place].paid // 4

    def price_of(self, trade: Trade) -> int | None:
        """Give what a trade takes from the purse, or None if there is nothing to trade."""
        match trade:
            case BuyCharm(place):
                ware = dict(enumerate(self.wares)).get(place)
                return ware.price if ware and len(self.kit.charms) < MOST_CHARMS else None
            case LetGo(place):
                return -self.refund(place) if place in range(len(self.kit.charms)) else None
        return self.oil_price if isinstance(trade, BuyOil) else self.restock_price

    def after(self, trade: Trade, price: int) -> Kit:
        """Give the kit after a trade. The lantern is the run's, so oil only costs here."""
        kit = replace(self.kit, purse=self.kit.purse - price)
        match trade:
            case BuyCharm(place):
                bought = Carried(kit.wares[place], paid=price)
                wares = tuple("" if ware == bought.id else ware for ware in kit.wares)
                gift = "" if kit.gift == bought.id else kit.gift
                return replace(kit, charms=(*kit.charms, bought), wares=wares, gift=gift)
            case LetGo(place):
                return replace(kit, charms=kit.charms[:place] + kit.charms[place + 1 :])
            case Restock():
                return self._replace(kit=replace(kit, restocks=kit.restocks + 1))._stocked()
        return kit

    def opened(self, has_gift: bool) -> Kit:
        """Give the kit with this stall's first wares, led by a rare charm if one is owed."""
        carried = {each.id for each in self.kit.charms}
        rare = [charm.id for charm in CHARMS.values() if charm.is_rare and charm.id not in carried]
        gift = Rng("gift", self.seed, self.board_index).choice(rare) if has_gift else ""
        return self._replace(kit=replace(self.kit, wares=(), restocks=0, gift=gift))._stocked()

    def _stocked(self) -> Kit:
        """Draw charms that are neither carried nor on show. A gift stays until it is taken."""
        kit, rng = self.kit, Rng("wares", self.seed, self.board_index, self.kit.restocks)
        rare_odds = 1 if self.board_index > 1 else 0
        odds = {c.id: rare_odds if c.is_rare else _COMMON_ODDS for c in CHARMS.values()}
        deck = Counter(odds).elements()
        seen = {*kit.wares, *(carried.id for carried in kit.charms)}
        drawn = [kit.gift, *(charm for charm in rng.shuffled(deck) if charm not in seen)]
        return replace(kit, wares=tuple(dict.fromkeys(filter(None, drawn)))[:WARES])

    @property
    def _markup(self) -> int:
        """Keep the early prices for a player with few charms, who could otherwise never buy one."""
        carried = len(self.kit.charms)
        stalls = self.board_index if carried > _FEW_CHARMS else min(self.board_index, carried + 1)
        return _MARKUPS[:stalls][-1] * self._endless_rise

    @property
    def _endless_rise(self) -> int:
        return int(_ENDLESS_RISE ** min(endless_acts(self.board_index), _MOST_RISES))
