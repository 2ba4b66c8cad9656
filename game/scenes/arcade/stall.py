"""The one screen between an Expedition's boards sells oil and charms, and offers the doors."""

from collections.abc import Sequence
from functools import partial

from engine.generation.kinds import Kind
from game.modes.expedition.expedition import Expedition
from game.modes.expedition.stall import (
    MOST_CHARMS,
    OIL_SECONDS,
    WARES,
    BuyCharm,
    BuyOil,
    LetGo,
    Restock,
    Stall,
    Trade,
    Ware,
)
from game.modes.expedition.trail import ACT_BOARDS, Door, Reward, act_of, guardian_of
from game.scenes.arcade import kit
from game.scenes.arcade.counting import charm_id
from game.scenes.arcade.dashboards.base import line, top_row
from game.scenes.common.scene import Scene
from game.text.formats import dotted, number, series, signed
from game.text.messages import say, say_count, translatable, translatable_as
from game.text.modes import expedition as words
from game.text.modes.arcade import time_change
from game.text.puzzles.names import kind_name
from game.text.puzzles.twists import twist_name
from game.ui.arcade.cues import ArcadeCue
from game.ui.arcade.emblems import EmblemImage, firing
from game.ui.arcade.figures import Readout
from game.ui.arcade.stall import Awning, Doorway
from game.ui.audio.sounds import Sound
from game.ui.effects.particles import Sparks
from game.ui.input.actions import DIGITS, Action
from game.ui.paint.metrics import Align, Shape, Space, Width
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Column, Grid, Row, centred, spacer
from game.ui.tree.node import Node
from game.ui.tree.scroll import Scroll
from game.ui.tree.strip import Strip
from game.ui.widgets.buttons import Button
from game.ui.widgets.panels import Appearing, Panel
from game.ui.widgets.text import Heading, Text, Type, note

_DOOR_COLOURS = ((Face.CURSOR, Ink.CURSOR), (Face.GOLD, Ink.GOLD), (Face.ARCADE, Ink.ARCADE))
_FIRST_DOOR_KEY, _DOOR_WIDTH, _SIDE = 4, 250, 216
_TURN_SECONDS = 0.03  # Wares and doors come in turn, since one frame is too short to draw them all.
_PURSE, _LANTERN = "purse", "stall/lantern"
_NO_ROOM = translatable("To make room, choose one of your charms and let it go.")


class StallScreen:
    def __init__(self, scene: Scene, run: Expedition) -> None:
        self._scene, self._run = scene, run
        self._inspected = ""  # This carried charm is spelt out, and may be let go.

    def view(self, shape: Shape, stall: Stall, pause: Button, is_first_run: bool) -> Node:
        run = self._run
        arches = [self._door(shape, *each) for each in enumerate(run.doors)]
        doors: Node = Grid(_in_turn(arches, WARES + 1), across=len(arches))
        oil = say(
            "Oil: {time} for {price}", time=time_change(OIL_SECONDS), price=number(stall.oil_price)
        )
        buy_oil = self._button(oil, BuyOil(), Face.GOLD, Action.BUY_OIL, "oil")
        restock = dotted(say("New wares"), number(stall.restock_price))
        buy_wares = self._button(restock, Restock(), Face.PLAIN, Action.RESTOCK, "restock")
        purse = kit.purse(Readout(number(run.kit.purse), 42, cue=_PURSE, is_news=True, id=_PURSE))
        wares = self._wares(shape, stall, is_first_run)
        if shape.is_wide:
            lantern = Row([self._lantern(120 if shape.is_snug else 190)], justify=Align.CENTRE)
            invitation = Heading(say("Choose a door"), Type.TITLE, align=Align.CENTRE)
            title = line(say("Your charms"), type=Type.TAG)
            own = [title, self._carried(stall, 60, 3), self._inspection(stall)]
            left, right = [lantern, spacer(), purse, buy_oil], [*own, spacer(), buy_wares]
            doors = centred(doors, len(run.doors) * _DOOR_WIDTH)
            rows = [
                _flanked(left, wares, right, 1),
                _flanked([invitation], doors, [self._guardian()], WARES + 1),
            ]
            body = centred(Column(rows, Space.WIDE, justify=Align.CENTRE), Width.BROAD + 80)
        else:
            purse.grow = 1
            buttons = Strip([buy_oil, buy_wares], Space.SMALL)
            side = Column([self._carried(stall, 47, MOST_CHARMS), buttons], Space.HAIR, grow=2)
            counter = Row([self._lantern(150 if shape.is_tall else 98), purse, side])
            parts = [counter, self._inspection(stall), wares, doors, self._guardian()]
            body = Column(parts, justify=Align.CENTRE)
        top = top_row(shape, kit.trail(run, run.board_number), [pause])
        scroll = Scroll(Appearing([body], cue=ArcadeCue.STALL_OPENED), grow=1, id="stall")
        return Column([top, scroll], pad=Space.MEDIUM)

    def _lantern(self, units: float) -> Node:
        """Give the lantern an id of its own here, so that its time is spoken on arrival."""
        lantern = kit.lantern(self._run, units)
        lantern.id, lantern.is_news = _LANTERN, True
        return lantern

    def _button(
        self, text: str, trade: Trade, face: Face, action: Action | None, id: str
    ) -> Button:
        """A trade that cannot be made keeps its price legible, and says why not when pressed."""
        face = face if self._run.can_trade(trade) else Face.PLAIN
        return Button(text, face=face, action=action, on_press=partial(self._trade, trade), id=id)

    def _trade(self, trade: Trade) -> None:
        scene, run = self._scene, self._run
        if not run.can_trade(trade):
            scene.context.speaker.play(Sound.REFUSED)
            scene.context.complain(self._why_not(trade))
            return
        self._inspected = ""
        scene.publish(run.trade(trade))
        scene.motion.begin(_PURSE)
        scene.context.speaker.play(Sound.OIL if isinstance(trade, BuyOil) else Sound.BUY)
        charms = run.kit.charms
        if isinstance(trade, BuyOil):
            scene.effects.add(Sparks(_LANTERN, (Face.GOLD,)))
        elif isinstance(trade, BuyCharm):
            scene.motion.begin(firing(charms[-1].id))
            scene.effects.add(Sparks(charm_id(charms[-1].id), (Face.ARCADE, Face.GOLD)))
        if isinstance(trade, BuyCharm | LetGo):
            # Its button has gone. The focus would fall to a door, and one more press would leave.
            scene.focus.move_to(charm_id(charms[-1].id) if charms else "pause")

    def _why_not(self, trade: Trade) -> str:
        stall = self._run.stall
        if not stall or (price := stall.price_of(trade)) is None:
            return say(_NO_ROOM)
        if price <= stall.kit.purse:
            return say("The lantern is full.")
        return say("Your purse is {amount} short.", amount=number(price - stall.kit.purse))

    def _wares(self, shape: Shape, stall: Stall, is_first_run: bool) -> Node:
        advice = ""
        dearer = stall._replace(board_index=stall.board_index + 1).oil_price
        if dearer > stall.oil_price and self._run.doors[0].guardian:
            advice = say("After the guardian, oil will cost {price}.", price=number(dearer))
        elif len(stall.kit.charms) == MOST_CHARMS:
            advice = say(_NO_ROOM)
        elif is_first_run and stall.board_index <= 2:
            advice = say("The lantern waits here. Charms earn you more, and oil buys you time.")
        shelf = [self._ware(shape, *each) for each in enumerate(stall.wares)]
        parts = [
            Awning(),
            Grid(_in_turn(shelf, 1), Space.LARGE, across=len(shelf), grow=1),
            Text(advice, Type.TAG, Ink.CURSOR, Align.CENTRE, id="advice") if advice else None,
        ]
        return Panel(parts, id="wares")

    def _ware(self, shape: Shape, place: int, ware: Ware | None) -> Node:
        units, id = 54 if shape.is_snug else 92, f"ware/{place + 1}"
        if not ware:
            return Column([EmblemImage("", units), line(say("Sold"), id)], Space.HAIR)
        name, rule = words.charm_name(ware.charm), words.charm_rule(ware.charm)
        price = number(ware.price) if ware.price else say(translatable_as("price", "Free"))
        text = dotted(say("Buy"), price) if ware.price and shape.is_wide else price
        buy = self._button(text, BuyCharm(place), Face.ARCADE, DIGITS[place + 1], id)
        # The price is named and comes last, or it would run into the figure that opens a rule.
        offer = dotted(rule, say("Price: {price}", price=price) if ware.price else price)
        buy.spoken = dotted(name, offer)
        parts = [
            kit.charm_emblem(ware.charm, units),
            Heading(name, align=Align.CENTRE, wraps=False),
            Text(rule, Type.NOTE, Ink.QUIET, Align.CENTRE, grow=1, spoken=offer),
            centred(buy, Width.TILE if shape.is_wide else Width.TILE - Space.WIDE),
        ]
        return Column(parts, Space.HAIR if shape.is_snug else Space.SMALL)

    def _carried(self, stall: Stall, units: float, across: int) -> Node:
        emblems = [EmblemImage("", units) for _ in range(MOST_CHARMS)]
        for place, carried in enumerate(stall.kit.charms):
            emblems[place] = emblem = kit.carried_emblem(carried, units)
            emblem.on_press = partial(self._inspect, carried.id)
            emblem.is_lit = carried.id == self._inspected
        return Grid(emblems, Space.HAIR, across=across)

    def _inspection(self, stall: Stall) -> Node | None:
        """Spell out the carried charm that was last pressed, and offer to let it go."""
        for place, carried in enumerate(stall.kit.charms):
            if carried.id == self._inspected:
                text = dotted(say("Let go"), say("+{points}", points=number(stall.refund(place))))
                let_go = self._button(text, LetGo(place), Face.PLAIN, None, "let_go")
                rule = Text(kit.charm_in_words(carried), Type.NOTE, align=Align.CENTRE)
                return Panel([rule, let_go], Space.SMALL, Space.SMALL, id="inspected")
        return None

    def _inspect(self, charm: str) -> None:
        self._inspected = "" if charm == self._inspected else charm

    def _leave_by(self, choice: int) -> None:
        self._inspected = ""
        self._scene.context.speaker.play(Sound.DOOR)
        self._scene.publish(self._run.choose(choice))
        self._scene.focus.reset()

    def _guardian(self) -> Node:
        index = self._run.board_number
        guardian = guardian_of(self._run.record.seed, act_of(index))
        boards = ACT_BOARDS - 1 - index % ACT_BOARDS
        when = say_count("Guardian after {count} board", "Guardian after {count} boards", boards)
        return kit.guardian_card(guardian, 48, when if boards else say("Behind these doors"))

    def _door(self, shape: Shape, choice: int, door: Door) -> Node:
        (face, ink), kind = _DOOR_COLOURS[choice], door.kind
        title = kind_name(Kind(kind.size, kind.tier))
        weights = [signed(weight) for weight in door.weights]
        reward, reward_ink = words.reward_text(door.reward), Ink.QUIET
        if door.reward is not Reward.NONE:
            reward, reward_ink = say("Reward: {reward}", reward=reward), Ink.TEXT
        parts = [
            EmblemImage(door.guardian, 44, face=face) if door.guardian and shape.is_wide else None,
            Heading(title, Type.HEADING if shape.is_snug else Type.TITLE, align=Align.CENTRE),
            note(twist_name(kind.twist), Align.CENTRE),
            Text("  ".join(weights), Type.LABEL, ink, Align.CENTRE),
            Text(reward, Type.TAG, reward_ink, Align.CENTRE),
        ]
        return Doorway(
            parts,
            Space.HAIR if shape.is_snug else Space.SMALL,
            Space.MEDIUM if shape.is_snug else Space.LARGE,
            justify=Align.CENTRE,
            face=face,
            action=DIGITS[_FIRST_DOOR_KEY + choice],
            on_press=partial(self._leave_by, choice),
            is_default=choice == 0,
            spoken=dotted(title, reward, twist_name(kind.twist), series(weights)),
            id=f"door/{choice + 1}",
        )


def _in_turn(nodes: Sequence[Node], first: int) -> list[Node]:
    return [
        Appearing([node], cue=ArcadeCue.STALL_OPENED, delay=turn * _TURN_SECONDS)
        for turn, node in enumerate(nodes, first)
    ]


def _flanked(left: Sequence[Node], middle: Node, right: Sequence[Node | None], turn: int) -> Node:
    middle.grow = 1
    sides = [Column(side, Space.SMALL, width=_SIDE, justify=Align.CENTRE) for side in (left, right)]
    first, last = _in_turn(sides, turn)
    return Row([first, middle, last], Space.LARGE, align=Align.STRETCH)
