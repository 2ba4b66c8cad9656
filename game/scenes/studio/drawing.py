"""This screen is where a drawing is made. The sums and the verdict follow the pencil."""

from collections.abc import Callable
from functools import partial

from engine.reasoning.techniques import Tier
from game.modes.studio.appraisal import TIERS_ON_OFFER, Wish
from game.modes.studio.drawing import Drawing
from game.modes.studio.gift import Gift
from game.progress.items.work import Version
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.scene import Scene
from game.scenes.studio.control import EaselControl
from game.scenes.studio.project import Project
from game.scenes.studio.toolbox import toolbox
from game.text.formats import dotted
from game.text.messages import say, translatable
from game.text.puzzles.names import size_name, tier_name
from game.text.studio import advice_text, boards_text, difficulty_text
from game.ui.input.actions import Action
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Shape, Space
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Box, Column, Grid, Row, spacer
from game.ui.tree.node import Callback, Node
from game.ui.tree.scroll import Scroll
from game.ui.widgets.buttons import Button, action_button
from game.ui.widgets.choices import choices, switch
from game.ui.widgets.graphics import Badge, Size
from game.ui.widgets.pages import header, icon_button, side_by_side
from game.ui.widgets.panels import Panel
from game.ui.widgets.text import Heading, Text, Type, note
from game.ui.widgets.text_field import TextField

_TOOLS_WIDTH, _VERDICT_WIDTH, _ROOM_FOR_BOTH = 280, 290, 1000


class DrawingScene(Scene):
    wants_pictures = True
    name = translatable("Studio")

    def __init__(self, context: Context, start: Version | Drawing | None) -> None:
        super().__init__(context)
        self.project = Project(self, start)
        self.desk, self.easel = self.project.desk, EaselControl(self, self.project)
        self._awaited: Callable[[Gift], routes.Route] | None = None

    def enter(self) -> None:
        self.project.catch_up()

    def leave(self) -> None:
        self._awaited = None
        self.easel.lift()

    def tick(self, seconds: float) -> None:
        if self._awaited and self.project.is_appraised:
            route, self._awaited = self._awaited, None
            if gift := self.project.gift:
                self.go(route(gift))

    def _with_gift(self, route: Callable[[Gift], routes.Route]) -> Callback | None:
        """Return a function that takes the gift to a screen, as soon as it has been appraised."""

        def go() -> None:
            self._awaited = route
            self.easel.lift()
            self.tick(0)

        appraisal = self.project.appraisal
        return go if appraisal and appraisal.can_be_played else None

    def _changing(self, change: Callback, is_possible: bool = True) -> Callback | None:
        def apply() -> None:
            change()
            self.project.catch_up()

        return apply if is_possible else None

    def view(self, shape: Shape) -> Node:
        is_wide = shape.width >= _ROOM_FOR_BOTH and not shape.is_tall
        easel, tools = self.easel.view(), toolbox(self, self.desk, self.easel.lift)
        verdict, gift = self._verdict(), self._gift_panel(has_send=is_wide)
        top: Node
        body: Node
        if is_wide:
            top = Row(
                [
                    Box([self._header()], grow=1),
                    self._views(),
                    Row([*self._zoom(), *self._history()], Space.SMALL, justify=Align.END, grow=1),
                ]
            )
            left = Box([Scroll(Column([tools]), id="tools")], width=_TOOLS_WIDTH)
            right = Box([Scroll(Column([verdict, gift]), id="side")], width=_VERDICT_WIDTH)
            body = Row([left, easel, right], Space.SMALL, align=Align.STRETCH, grow=1)
        else:
            top = self._header(*self._history(), self._send(say("Send")))
            views = Column([self._views(), tools, Grid(self._zoom(), Space.SMALL)], Space.SMALL)
            side = Scroll(side_by_side(shape.is_tall, [views], [verdict, gift]), id="side")
            if shape.is_tall:
                body = Column([easel, Box([side], height=shape.height * 0.38)], grow=1)
            else:
                beside = Box([side], width=_TOOLS_WIDTH)
                body = Row([easel, beside], Space.SMALL, align=Align.STRETCH, grow=1)
        actions: dict[Action, Callback] = {Action.LIFT: self.easel.lift}
        if self.focus.id not in ("", easel.cursor.id):  # Esc first goes back to the easel.
            actions[Action.BACK] = self.focus.reset
        return Column([top, body], Space.MEDIUM, Space.LARGE, actions=actions, id="page")

    def _header(self, *tools: Node) -> Node:
        drawing, count = self.desk.drawing, len(self.project.boards)
        size = size_name(drawing.height, drawing.width)
        subtitle = dotted(size, boards_text(count)) if count > 1 else size
        if tools:  # In a small window the verdict's own panel may be scrolled out of sight.
            subtitle = dotted(size, self._headline()[0])
        return header(self.title, subtitle, self.back, *tools)

    def _views(self) -> Node:
        desk = self.desk
        tabs = [
            Button(
                name,
                is_selected=desk.shows_shading == shows_shading,
                action=None if desk.shows_shading == shows_shading else Action.OTHER_VIEW,
                on_press=partial(self._show, shows_shading),
                id=id,
            )
            for id, name, shows_shading in (
                ("view/colours", say("Colours"), False),
                ("view/shading", say("Shading"), True),
            )
        ]
        return Grid(tabs, Space.SMALL, across=2)

    def _show(self, shows_shading: bool) -> None:
        self.easel.lift()
        self.desk.shows_shading = shows_shading

    def _zoom(self) -> list[Node]:
        zooming = self.easel.zooming
        return [
            icon_button("zoom/out", say("Zoom out"), Glyph.ZOOM_OUT, Action.ZOOM_OUT, zooming(-1)),
            icon_button("zoom/in", say("Zoom in"), Glyph.ZOOM_IN, Action.ZOOM_IN, zooming(1)),
        ]

    def _history(self) -> list[Node]:
        desk = self.desk
        undo = self._changing(desk.undo, desk.history.can_undo)
        redo = self._changing(desk.redo, desk.history.can_redo)
        return [
            icon_button("undo", say("Undo"), Glyph.UNDO, Action.UNDO, undo),
            icon_button("redo", say("Redo"), Glyph.REDO, Action.REDO, redo),
        ]

    def _wish_for(self, wish: Wish) -> None:
        self.project.wish = wish
        self.project.catch_up()

    def _ask_for(self, tier: Tier | None) -> None:
        self._wish_for(Wish(tier))

    def _headline(self) -> tuple[str, Glyph, Face, Ink]:
        appraisal = self.project.appraisal
        if not (appraisal and self.project.is_appraised):
            return say("Checking…"), Glyph.SPARKLE, Face.PLAIN, Ink.QUIET
        if appraisal.can_be_played:
            return say("Fair"), Glyph.TICK, Face.MET, Ink.MET
        if appraisal.boards:
            return say("Not fair yet"), Glyph.HELP, Face.GOLD, Ink.GOLD
        return say("Draw something"), Glyph.PENCIL, Face.CURSOR, Ink.TEXT

    def _verdict(self) -> Node:
        """Make the verdict's panel. Its details stay until new ones come, so nothing flickers."""
        project, wish, appraisal = self.project, self.project.wish, self.project.appraisal
        title, glyph, face, ink = self._headline()
        settling = None if project.settling is None else len(project.settling)
        advice = advice_text(appraisal, settling) if appraisal else ""
        detail = difficulty_text(appraisal) if appraisal and appraisal.can_be_played else ""
        summary = Text(detail, Type.NOTE, wraps=False, is_news=True, id="difficulty")
        words = Column([Heading(title, ink=ink), summary if detail else None], Space.NONE, grow=1)
        top = Row([Badge(glyph, face, size=Size.LARGE), words], height=52, id="verdict")
        tiers = {tier: tier_name(tier) if tier else say("Any") for tier in (None, *TIERS_ON_OFFER)}
        asked = None if wish.keeps_classic else wish.tier
        keep = partial(self._wish_for, wish._replace(keeps_classic=not wish.keeps_classic))
        return Panel(
            [
                top,
                Text(advice, Type.NOTE, room_for=["\n\n"], is_news=True, id="advice"),
                choices("tier", say("Difficulty"), tiers, asked, self._ask_for),
                switch("classic", say("Keep 1, 2, 3…"), wish.keeps_classic, keep),
            ],
            Space.SMALL,
            Space.MEDIUM,
        )

    def _send(self, text: str, is_large: bool = False) -> Button:
        send = self._with_gift(routes.SendGift)
        return Button(
            text,
            Glyph.GIFT,
            Face.MET,
            is_large=is_large,
            action=Action.GO,
            on_press=send,
            id="send",
        )

    def _gift_panel(self, has_send: bool) -> Node:
        project, try_it = self.project, self._with_gift(routes.TryGift)
        return Panel(
            [
                note(say("Shown when it is solved")),
                TextField(say("Title"), project.title, type=Type.LABEL, id="gift/title"),
                TextField(say("Message"), project.message, 2, Type.NOTE, id="gift/message"),
                spacer(),
                action_button(say("Try it"), Action.TRY_IT, try_it, Glyph.PLAY, id="try"),
                self._send(say("Send as a gift"), is_large=True) if has_send else None,
            ],
            Space.SMALL,
            Space.MEDIUM,
            grow=1,
        )
