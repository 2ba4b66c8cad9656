"""Home is the first screen. It shows today's dailies, the doors to the modes, and the tools."""

from datetime import timedelta
from functools import partial

from engine.formats.notation import marks_from
from game.modes.dailies import Day, dailies_of
from game.modes.journey.progress import JourneyProgress
from game.modes.journey.stations import stations
from game.modes.lessons.drills import RULES
from game.modes.levels import count_solved_levels, packs
from game.progress.items.runs import ArcadeMode
from game.scenes.common import routes
from game.scenes.common.days import share_day_button
from game.scenes.common.scene import Scene
from game.scenes.common.tiles import dated_tile
from game.text.formats import day_name, number
from game.text.messages import say, say_count, translatable, translatable_as
from game.text.modes.attempts import board_details, streak_name
from game.text.modes.titles import titles_of
from game.ui.input.actions import DIGITS, Action
from game.ui.journey.air import air_view
from game.ui.journey.cutouts import Cutout
from game.ui.journey.places import plan_of
from game.ui.journey.stage import Companions
from game.ui.paint.backdrops import Backdrop
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Breadth, Shape, Space, Width
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Box, Column, Grid, Row, centred, spacer
from game.ui.tree.node import Callback, Node
from game.ui.tree.scroll import Scroll
from game.ui.tree.strip import Strip
from game.ui.widgets.buttons import Button, Tile
from game.ui.widgets.graphics import Icon, Porthole, Size, Thumbnail
from game.ui.widgets.logo import Logo
from game.ui.widgets.panels import Panel
from game.ui.widgets.text import Heading, Text, Type

WELCOMED = "welcomed"
_DAYS_SHOWN, _WITH_THE_BACKDROP, _AFTER_FIRST_FRAME = 7, 0.15, 0.6
_TOOLS = (
    (translatable("Learn"), Glyph.BOOK, Action.LEARN, routes.Learn()),
    (translatable("Free play"), Glyph.DIE, Action.FREE_PLAY, routes.FreePlay()),
    (translatable("Studio"), Glyph.PENCIL, Action.STUDIO, routes.Studio()),
    (translatable("Calendar"), Glyph.CALENDAR, Action.CALENDAR, routes.Calendar()),
    (translatable_as("a puzzle from elsewhere", "Open"), Glyph.FOLDER, Action.OPEN, routes.Open()),
    (translatable("Print"), Glyph.PRINTER, Action.PRINT, routes.Print()),
    (translatable("Album"), Glyph.TROPHY, Action.ALBUM, routes.Album()),
    (translatable("Statistics"), Glyph.CHART, Action.STATISTICS, routes.Statistics()),
    (translatable("Settings"), Glyph.SLIDERS, Action.SETTINGS, routes.Settings()),
    (translatable("Help"), Glyph.HELP, Action.HOW_TO_PLAY, routes.Help()),
)


class HomeScene(Scene):
    _has_air = False  # The first frame does not wait for the chapter's plan to be read.

    @property
    def backdrop(self) -> Backdrop:
        return Backdrop(self._chapter_id)

    def enter(self) -> None:
        journey = JourneyProgress.of(self.context.progress)
        self._is_ending_due = journey.is_ending_due
        self._chapter_id = journey.station_reached.chapter_id
        self._solved_stations = list(filter(journey.is_solved, reversed(stations())))
        self._unfinished = next(iter(self.context.progress.in_progress()), None)
        if not self._has_air:
            self.tasks.after(_WITH_THE_BACKDROP, self._let_air_in)
        self.tasks.after(_AFTER_FIRST_FRAME, self._prepare_hard_daily)

    def _let_air_in(self) -> None:
        self._has_air = True

    def _prepare_hard_daily(self) -> None:
        if not self.context.progress.outline(hardest := dailies_of(self.context.today)[-1]):
            self.context.ready_puzzles.prepare(hardest)

    @property
    def _is_newcomer(self) -> bool:
        return not (self.context.progress.stats.has_results or self._unfinished)

    def view(self, shape: Shape) -> Node:
        banner = self._continue(shape) or self._welcome(shape)
        parts = [
            Logo(id="logo", grow=1 if shape.is_snug and not shape.is_tall else 0),
            self._today(shape),
            banner,
            self._doors(shape),
            self._tools(shape),
        ]
        column = Column(parts, Space.MEDIUM if banner else Space.LARGE, justify=Align.CENTRE)
        body = Scroll(centred(column, Width.PAGE), id="page/scroll")
        resume = self._unfinished and self.going_to(routes.Start(self._unfinished))
        actions = {Action.CONTINUE: resume} if resume else None
        here = [each for each in self._solved_stations if each.chapter_id == self._chapter_id]
        air = air_view(plan_of(self._chapter_id).air) if self._has_air else Node()
        return Box(
            [air, Companions(here, Width.PAGE), Box([body], pad=Space.LARGE)], actions=actions
        )

    def _today(self, shape: Shape) -> Node:
        today, stats = self.context.today, self.context.progress.stats
        slots, is_narrow = dailies_of(today), shape.breadth < Breadth.COMPACT
        size = (
            None if is_narrow else Size.THUMBNAIL if shape.breadth < Breadth.AMPLE else Size.POSTER
        )
        tiles = [
            dated_tile(self, slot, key, size) for slot, key in zip(slots, DIGITS[1:], strict=False)
        ]
        unsolved = [
            tile for tile, slot in zip(tiles, slots, strict=True) if not stats.is_solved(slot)
        ]
        if not self._offers_lesson:
            (unsolved or tiles)[0].is_default = True
        date = Text(day_name(today), Type.BODY, Ink.QUIET, wraps=False, grow=1, id="date")
        share = share_day_button(self.context, Day(today))
        middle = spacer() if share and shape.breadth < Breadth.MEDIUM else date
        top = Row([Heading(say("Today"), Type.TITLE), middle, *self._streak(shape), share])
        return Panel([top, Grid(tiles, across=len(tiles))], id="today")

    def _streak(self, shape: Shape) -> list[Node]:
        today, streaks = self.context.today, self.context.progress.stats.streaks
        if not (length := streaks.current(today)):
            return []
        days = [today - timedelta(ago) for ago in reversed(range(_DAYS_SHOWN))]
        lit = [streaks.counts(day) for day in days]
        lamps = [Icon(Glyph.FLAME, Ink.GOLD) if on else Icon(Glyph.RING, Ink.QUIET) for on in lit]
        name = Text(streak_name(length), Type.LABEL, Ink.GOLD, wraps=False, id="streak")
        return [name] if shape.breadth < Breadth.ROOMY else [Row(lamps, Space.HAIR), name]

    def _continue(self, shape: Shape) -> Node | None:
        slot = self._unfinished
        if not slot or slot in dailies_of(self.context.today):
            return None
        outline = self.context.progress.outline(slot)
        resume = Button(
            say("Continue"),
            Glyph.PLAY,
            Face.GOLD,
            action=Action.CONTINUE,
            on_press=self.going_to(routes.Start(slot)),
            id="continue",
        )
        details = board_details(outline) if outline else ""
        return _banner(shape, titles_of(slot).puzzle, details, resume)

    @property
    def _offers_lesson(self) -> bool:
        progress = self.context.progress
        is_welcomed = progress.recall(WELCOMED, bool) or progress.has_passed(RULES)
        return self._is_newcomer and not is_welcomed

    def _welcome(self, shape: Shape) -> Node | None:
        if not self._offers_lesson:
            return None
        begin = self.going_to(routes.Start(stations()[0].slot))
        skip = partial(self.context.saves.remember, WELCOMED, True)
        return _banner(
            shape,
            say("New to Kakurasu?"),
            say("Learn as you uncover a picture."),
            Button(
                say("First picture"),
                face=Face.GOLD,
                action=Action.GO,
                on_press=begin,
                is_default=True,
                id="go",
            ),
            Button(say("Skip"), action=Action.SKIP, on_press=skip, id="skip"),
        )

    def _doors(self, shape: Shape) -> Node:
        solved = count_solved_levels(self.context.progress.stats)
        levels = sum(len(pack.codes) for pack in packs().values())
        best = self.context.progress.top_ten(ArcadeMode.RUSH)[:1]
        found, emblem = self._solved_stations, Icon(Glyph.SPARKLE, Ink.GOLD, size=Size.POSTER)
        doors = [
            _door(
                shape,
                say("Journey"),
                say("Launch the rocket")
                if self._is_ending_due
                else say_count(
                    "{solved} of {count} picture",
                    "{solved} of {count} pictures",
                    len(stations()),
                    solved=len(found),
                ),
                Cutout(found[0], is_in_scenery=False) if found else emblem,
                Face.MET,
                Action.JOURNEY,
                self.going_to(routes.Journey()),
            ),
            _door(
                shape,
                say("Arcade"),
                say("Best {score}", score=number(best[0].score)) if best else say("Beat the clock"),
                Icon(Glyph.BOLT, Ink.GOLD, size=Size.POSTER),
                Face.ARCADE,
                Action.ARCADE,
                self.going_to(routes.Arcade()),
            ),
            _door(
                shape,
                say("Levels"),
                say("{solved} of {total}", solved=number(solved), total=number(levels)),
                Thumbnail(marks_from("### ##. ..."), 3, is_solved=True, size=Size.POSTER),
                Face.CURSOR,
                Action.LEVELS,
                self.going_to(routes.Levels()),
            ),
        ]
        return Grid(doors, Space.LARGE, across=len(doors))

    def _tools(self, shape: Shape) -> Node:
        buttons = [
            Button(
                say(name),
                glyph,
                is_stacked=True,
                shows_text=shape.is_tall or shape.breadth >= Breadth.MEDIUM,
                action=action,
                on_press=self.going_to(route),
                id=action.name.lower(),
            )
            for name, glyph, action, route in _TOOLS
        ]
        return (
            Grid(buttons, Space.SMALL, across=5) if shape.is_tall else Strip(buttons, Space.SMALL)
        )


def _banner(shape: Shape, title: str, detail: str, *buttons: Button) -> Node:
    words: list[Node] = [
        Heading(title, Type.LABEL, wraps=False),
        Text(detail, ink=Ink.QUIET, wraps=False, grow=1),
    ]
    if shape.breadth < Breadth.ROOMY:
        words = [Column(words, Space.NONE, grow=1)]
    return Panel([Row([Node(), *words, *buttons])], pad=Space.SMALL, id="banner")


def _door(
    shape: Shape, title: str, detail: str, emblem: Node, face: Face, action: Action, go: Callback
) -> Tile:
    words = Column(
        [
            Text(title, Type.FIGURE, Ink.ON_BRIGHT, wraps=False),
            Text(detail, Type.TAG, Ink.ON_BRIGHT, wraps=False),
        ],
        Space.HAIR,
        grow=1,
    )
    porthole = Porthole(emblem, size=Size.THUMBNAIL if shape.is_snug else Size.POSTER)
    if shape.is_tall:
        content: list[Node] = [Row([spacer(), porthole]), words]
    else:
        content = [Row([words, porthole], Space.HAIR, align=Align.END)]
    pad = Space.LARGE if shape.is_snug else Space.WIDE
    return Tile(content, pad=pad, face=face, action=action, on_press=go, id=action.name.lower())
