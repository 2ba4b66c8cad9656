"""Home is the first screen: the player's scene with one main button, then Today and the doors."""

from functools import partial

from game.modes.dailies import dailies_of
from game.modes.journey.progress import JourneyProgress
from game.modes.journey.stations import stations, stations_in
from game.modes.next_step import WELCOMED, Occasion, next_step
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.scene import Scene
from game.scenes.home.doors import doors
from game.scenes.home.main_button import next_step_button, offer_of
from game.scenes.home.places import PLACES
from game.scenes.home.today import longer_puzzles, today_panel
from game.text.messages import say
from game.ui.home.layers import FrontFirst
from game.ui.input.actions import Action
from game.ui.paint.backdrops import Backdrop
from game.ui.paint.metrics import Align, Shape, Space, Width
from game.ui.paint.theme import THEMES
from game.ui.tree.boxes import Column, Row, centred, spacer
from game.ui.tree.node import Callback, Node
from game.ui.tree.scroll import Scroll
from game.ui.widgets.logo import Logo
from game.ui.widgets.pages import icon_button

_WITH_THE_BACKDROP, _AFTER_FIRST_FRAME = 0.15, 0.6
_CORNER, _SNUG_CORNER = 172, 152  # Three small buttons fit in this many units.


class HomeScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._has_diorama = False  # The first frame does not wait for the pictures to be read.
        self._known: object = None  # This is the progress and the date that were last looked at.

    @property
    def backdrop(self) -> Backdrop:
        self._catch_up()
        return Backdrop(self._reached.chapter_id, is_raised=True)

    def enter(self) -> None:
        if not self._has_diorama:
            self.tasks.after(_WITH_THE_BACKDROP, self._show_diorama)
        self.tasks.after(_AFTER_FIRST_FRAME, self._prepare_hard_daily)

    def _show_diorama(self) -> None:
        self._has_diorama = True

    def _prepare_hard_daily(self) -> None:
        if not self.context.progress.outline(hardest := dailies_of(self.context.today)[-1]):
            self.context.ready_puzzles.prepare(hardest)

    def _catch_up(self) -> None:
        """Work out again what Home offers, if the progress or the date has changed."""
        progress, today = self.context.progress, self.context.today
        if self._known != (progress.revision, today):
            self._known, journey = (progress.revision, today), JourneyProgress.of(progress)
            self._reached = journey.station_reached
            self._solved = list(filter(journey.is_solved, stations()))
            self._step, self._unfinished = next_step(progress, today), progress.in_progress()[:1]

    def view(self, shape: Shape) -> Node:
        self._catch_up()
        logo, main = Logo(id="logo"), next_step_button(self, self._step, shape)
        keepsakes = [Action.ALBUM, *([Action.GIFTS] if self.context.progress.gifts() else [])]
        tools = [Action.STATISTICS, Action.SETTINGS, Action.HOW_TO_PLAY]
        left = self._corner(shape, keepsakes, Align.START)
        right = self._corner(shape, tools, Align.END)
        if shape.is_very_tall:
            top: Node = Column([Row([left, spacer(), right]), Row([logo], justify=Align.CENTRE)])
        else:
            middle = Row([logo], justify=Align.CENTRE, grow=1)
            top = Row([left, middle, right], Space.HAIR, align=Align.START)
        foot = Column([today_panel(self, shape), doors(self, shape, self._solved)])
        shelves = centred(self._shelves(), Width.BROAD, grow=1)
        parts = [top, Row([main], justify=Align.CENTRE), shelves, centred(foot, Width.BROAD)]
        page = Scroll(Column(parts, Space.SMALL, Space.LARGE), id="page/scroll")
        diorama = self._diorama([logo, main, foot, *left.children, *right.children])
        return FrontFirst([diorama, page], actions=self._other_keys(page))

    def _diorama(self, controls: list[Node]) -> Node:
        if not self._has_diorama or self._is_flat:
            return Node()
        from game.ui.home.diorama import Diorama  # Launch is quicker without it.

        chapter_id = self._reached.chapter_id
        here = [station for station in self._solved if station.chapter_id == chapter_id]
        return Diorama(chapter_id, here, controls, id="diorama")

    def _shelves(self) -> Node:
        if not (self._has_diorama and self._is_flat):
            return Node()
        from game.ui.home.shelves import Shelves  # Launch is quicker without it.

        chapter = stations_in(self._reached.chapter_number)
        return Shelves(chapter, self._solved, self._reached, id="shelves")

    @property
    def _is_flat(self) -> bool:
        return THEMES[self.context.settings.theme].is_flat

    def _corner(self, shape: Shape, actions: list[Action], side: Align) -> Row:
        buttons = [
            icon_button(action.name.lower(), say(name), glyph, action, self.going_to(route))
            for action in actions
            for name, glyph, route in [PLACES[action]]
        ]
        width = _SNUG_CORNER if shape.is_snug else _CORNER
        return Row(buttons, Space.SMALL, width=width, justify=side)

    def _other_keys(self, page: Node) -> dict[Action, Callback]:
        """Return what the keys do that have no button on Home just now."""
        leads = {action: place.route for action, place in PLACES.items()}
        leads |= {action: routes.Start(slot) for action, slot in longer_puzzles(self).items()}
        leads[Action.GO] = offer_of(self._step).route
        if self._unfinished:
            leads[Action.CONTINUE] = routes.Start(self._unfinished[0])
        shown = {node.action for node in page.walk()}
        keys = {key: self.going_to(route) for key, route in leads.items() if key not in shown}
        if self._step is Occasion.FIRST_PICTURE:
            keys[Action.SKIP] = partial(self.context.saves.remember, WELCOMED, True)
        return keys
