"""The Arcade's front has one mode's cabinet and best runs in view, and a key for every mode."""

from functools import partial

from game.modes.arcade.rules import RULES, VARIANTS, Rules
from game.modes.arcade.starts import open_variants, run_to_resume
from game.progress.items.runs import ArcadeMode, RunState
from game.progress.items.work import Version
from game.scenes.arcade.friends import friends_panel, name_entry
from game.scenes.arcade.tables import medal_shelf, sharing, top_ten
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.scene import Scene
from game.text.formats import dotted, number, sentences
from game.text.messages import say, translatable
from game.text.modes import arcade as words
from game.text.modes.expedition import depth_rule
from game.text.modes.titles import mode_name
from game.ui.arcade.emblems import EmblemImage
from game.ui.arcade.heat import arcade_backdrop
from game.ui.arcade.signs import Marquee
from game.ui.audio.sounds import Music
from game.ui.input.actions import DIGITS, Action
from game.ui.paint.backdrops import Backdrop
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Breadth, Shape, Space, Width
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Box, Column, Grid, Row, spacer
from game.ui.tree.node import Callback, Node
from game.ui.widgets.buttons import Button, Tile, action_button, picture_tile
from game.ui.widgets.choices import choices
from game.ui.widgets.graphics import Badge, Icon, Porthole, Size
from game.ui.widgets.pages import icon_button, page
from game.ui.widgets.panels import Panel
from game.ui.widgets.text import Heading, Text, Type, note

_CABINETS = {
    ArcadeMode.RUSH: (Face.ARCADE, Glyph.BOLT, Ink.GOLD),
    ArcadeMode.DAILY: (Face.GOLD, Glyph.CALENDAR, Ink.CURSOR),
    ArcadeMode.SURVIVAL: (Face.CURSOR, Glyph.HEART, Ink.ARCADE),
    ArcadeMode.SPRINT: (Face.MET, Glyph.TROPHY, Ink.GOLD),
    ArcadeMode.EXPEDITION: (Face.MINUS, Glyph.SPARKLE, Ink.GOLD),
}
_KEYS = dict(zip(_CABINETS, DIGITS[1:], strict=False))
_SHOWN_CHARMS = ("owl", "comet", "clover", "dragon")


class ArcadeScene(Scene):
    name = translatable("Arcade")
    music = Music.BEAT, 3

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._mode = ArcadeMode.RUSH  # This is the one in front.
        self._name = name_entry(context)

    @property
    def backdrop(self) -> Backdrop:
        return arcade_backdrop(self.context.settings.theme, 4)

    def _rules(self, mode: ArcadeMode) -> Rules:
        """Give a mode's rules at the size or depth that was last chosen for it."""
        progress = self.context.progress
        variant = progress.recall(f"arcade/{mode}", int) or 0
        return VARIANTS[mode][variant] if variant in open_variants(mode, progress) else RULES[mode]

    def _start(self, mode: ArcadeMode) -> Callback:
        return self.going_to(routes.ArcadeRun(mode, waits=True, variant=self._rules(mode).variant))

    def _own_run(self, rules: Rules) -> tuple[Version, RunState] | None:
        context = self.context
        return run_to_resume(rules.mode, None, context.today, context.progress, rules.variant)

    def view(self, shape: Shape) -> Node:
        back = icon_button("back", say("Back"), Glyph.BACK, Action.BACK, self.back)
        race = action_button(
            say("Paste a challenge") if shape.breadth >= Breadth.ROOMY else say("Race"),
            Action.PASTE,
            self.going_to(routes.Race()),
            Glyph.GHOST,
        )
        sign = Row([Marquee(self.title, id="title")], justify=Align.CENTRE)
        top = Box([Row([back, spacer(), race]), sign])
        rules = self._rules(self._mode)
        keys = Grid([self._key(mode, shape) for mode in _CABINETS], Space.SMALL, across=len(_KEYS))
        cabinet = Column([self._cabinet(rules, shape), self._variants(rules)], grow=3)
        middle = Row([cabinet, self._table(rules, shape)], Space.LARGE, align=Align.STRETCH)
        body = [keys, middle, self._runs_under_way(rules), friends_panel(self.context, self._name)]
        starts = {key: self._start(mode) for mode, key in _KEYS.items()}
        return page(top, body, Width.BROAD, Align.START, starts)

    def _key(self, mode: ArcadeMode, shape: Shape) -> Node:
        """A press brings the mode to the front, and another starts it, as its digit does."""
        (face, glyph, _), is_in_front = _CABINETS[mode], mode is self._mode
        best = self.context.progress.top_ten(mode, self._rules(mode).variant)[:1]
        figure = words.result_figure(best[0]) if best else "–"
        is_broad = shape.breadth >= Breadth.FULL
        align, type = (Align.START, Type.LABEL) if is_broad else (Align.CENTRE, Type.TAG)
        lines: list[Node] = [
            Text(mode_name(mode), type, align=align),
            Text(figure, Type.TAG, Ink.GOLD, align, wraps=False, id=f"{mode}/best"),
        ]
        badge = Badge(glyph, face, size=Size.LARGE if is_broad else Size.MEDIUM)
        bring = partial(self._bring_to_front, mode)
        return Tile(
            [Row([badge, Column(lines, Space.NONE, grow=1)])] if is_broad else [badge, *lines],
            pad=Space.MEDIUM if is_broad else Space.SMALL,
            is_selected=is_in_front,
            action=_KEYS[mode],
            on_press=self._start(mode) if is_in_front else bring,
            id=mode,
        )

    def _bring_to_front(self, mode: ArcadeMode) -> None:
        self._mode = mode

    def _cabinet(self, rules: Rules, shape: Shape) -> Node:
        mode, is_ample = rules.mode, shape.breadth >= Breadth.AMPLE and not shape.is_snug
        face, glyph, ink = _CABINETS[mode]
        emblem = Porthole(
            Icon(glyph, ink, size=Size.POSTER), size=Size.POSTER if is_ample else Size.THUMBNAIL
        )
        title, text = (Type.HUGE, Type.HEADING) if is_ample else (Type.FIGURE, Type.LABEL)
        name = Text(mode_name(mode), title, Ink.ON_BRIGHT, wraps=False, grow=1)
        status = Text(self._status(rules), Type.HEADING, Ink.ON_BRIGHT, grow=1, id=f"{mode}/status")
        charms = [EmblemImage(each, 54) for each in _SHOWN_CHARMS if rules.depth and is_ample]
        parts = [
            Row([name, emblem]),
            Text(words.mode_rules(mode), text, Ink.ON_BRIGHT),
            Text(words.mistake_cost(rules), Type.NOTE, Ink.ON_BRIGHT, grow=1, id=f"{mode}/cost"),
            Row([Icon(Glyph.PLAY, Ink.ON_BRIGHT, size=Size.MEDIUM), status, *charms], Space.SMALL),
        ]
        return Tile(
            parts,
            Space.HAIR if shape.is_snug else Space.SMALL,
            Space.LARGE if shape.is_snug else Space.WIDE,
            face=face,
            action=Action.GO,
            on_press=self._start(mode),
            is_default=True,
            grow=1,
            id="play",
        )

    def _variants(self, rules: Rules) -> Node | None:
        """Offer a mode's sizes or depths, if it has any."""
        mode, depth = rules.mode, rules.depth
        if mode not in VARIANTS:
            return None
        offered = open_variants(mode, self.context.progress)
        names = {
            n: number(n) if depth else words.variant_name(r) for n, r in VARIANTS[mode].items()
        }
        choose = partial(self.context.saves.remember, f"arcade/{mode}")
        title = say("Depth") if depth else say("Size")
        picker = choices("variant", title, names, rules.variant, choose, offered.__contains__)
        opening = say("A win opens the next depth.") if len(offered) < len(names) else ""
        remark = note(sentences(depth_rule(depth.number), opening), id="depth") if depth else None
        return Panel([picker, remark], Space.SMALL, Space.MEDIUM)

    def _status(self, rules: Rules) -> str:
        progress, today = self.context.progress, self.context.today
        if saved := self._own_run(rules):
            return words.where_it_stands(saved[1])
        if not rules.is_daily:
            return say("Play")
        if first := progress.daily_rush(today):
            return dotted(say("Practise"), say("Today {score}", score=number(first.score)))
        is_practice = progress.runs_on(rules.mode, today.isoformat())
        return say("Practise") if is_practice else say("Play today's")

    def _runs_under_way(self, rules: Rules) -> Node | None:
        """List every run under way, unless the cabinet in front offers the only one."""
        runs = self.context.progress.runs_under_way()
        if all(run == self._own_run(rules) for run in runs):
            return None
        tiles = [self._run_tile(place, *run) for place, run in enumerate(runs, 1)]
        grid = Grid(tiles, Space.SMALL, least=Width.CARD + 2 * Space.WIDE)
        return Panel([Heading(say("Runs under way")), grid], Space.SMALL, id="under_way")

    def _run_tile(self, place: int, version: Version, state: RunState) -> Node:
        record = state.record
        face, glyph, _ = _CABINETS[record.mode]
        title = dotted(words.run_title(record), say("Against a friend") if state.rival else "")
        standing = dotted(
            words.where_it_stands(state), words.points(record.score) * bool(record.score)
        )
        lines = [Text(title, Type.LABEL), Text(standing, Type.TAG, Ink.GOLD)]
        resume = self.going_to(routes.ArcadeRun(record.mode, saved=version, waits=True))
        badge = Badge(glyph, face, size=Size.BADGE)
        return picture_tile(f"under_way/{place}", resume, badge, *lines)

    def _table(self, rules: Rules, shape: Shape) -> Node:
        """Show a mode's best runs, with a button that shares the best or, if daily, today's."""
        context, mode = self.context, rules.mode
        details = 2 if shape.breadth >= Breadth.FULL else 1 if shape.breadth >= Breadth.ROOMY else 0
        runs = context.progress.top_ten(mode, rules.variant)
        best = runs[0] if runs else None
        shared = context.progress.daily_rush(context.today) if rules.is_daily else best
        name = say("Share today's") if rules.is_daily else say("Share your best")
        share = sharing(context, shared)
        button = Button(name, Glyph.SHARE, shows_text=False, on_press=share, id=f"{mode}/share")
        lines, medal_size = (3, Size.BADGE) if shape.is_snug else (5, Size.LARGE)
        parts = [
            Row([Heading(say("Best runs"), wraps=False, grow=1), button]),
            top_ten(mode, runs, lines, details),
            medal_shelf(rules, best.score if best else 0, medal_size),
        ]
        return Panel(parts, Space.SMALL, grow=2)
