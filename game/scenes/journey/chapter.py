"""This scene shows a chapter's scenery, where its pictures are both chosen and put on show."""

from functools import partial

from game.modes.album.tilesets import count_stars
from game.modes.journey.chapters import Chapter, chapter_of, chapters
from game.modes.journey.murals import murals
from game.modes.journey.onward import next_mural
from game.modes.journey.progress import OPENED_ALL, JourneyProgress
from game.modes.journey.stations import Station, station_at, stations
from game.play.slots import Slot
from game.scenes.common.context import Context
from game.scenes.common.routes import Ending, Print, Start, Uncover
from game.scenes.common.scene import Scene
from game.scenes.journey.arrivals import spot_id, welcome_arrivals
from game.scenes.journey.callouts import callout, locked_chapter, spot_name
from game.scenes.journey.results import ResultsCue, chapter_results, mural_sign
from game.text.formats import dotted, number, out_of
from game.text.messages import say, say_count
from game.text.modes.journey import chapter_title
from game.ui.input.actions import DIGITS, Action
from game.ui.journey.air import air_view
from game.ui.journey.cutouts import Cutout, JourneyCue
from game.ui.journey.pips import ChapterPip
from game.ui.journey.places import plan_of
from game.ui.journey.stage import Key, Stage
from game.ui.paint.backdrops import Backdrop
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Shape, Space
from game.ui.paint.theme import Face
from game.ui.tree.boxes import Box, Column, Row
from game.ui.tree.node import Callback, Node
from game.ui.widgets.buttons import Button, action_button
from game.ui.widgets.pages import header, icon_button
from game.ui.widgets.panels import Panel

GLIMPSE_SECONDS = 1.7  # A new picture is shown in its place this long, on the way to the next.
_SCENERY_SECONDS, _LOCKED_DIMNESS = 0.05, 0.6
_RESULTS_SECONDS = 3.5  # A finished scene is seen coming alive this long, before its results.


class ChapterScene(Scene):
    """The scene opens on the chapter of `at`, or else on the chapter that has been reached."""

    def __init__(self, context: Context, at: Slot | None, goes_on: bool) -> None:
        super().__init__(context)
        self._journey = JourneyProgress.of(context.progress)
        self._came_from = self._pointed = station_at(at) if at else None
        self.chapter = chapter_of(self._came_from or self._journey.station_reached)
        self._next_station = self._journey.next_station(self._came_from) if goes_on else None
        self._shows_results = False

    @property
    def _is_complete(self) -> bool:
        return self.chapter.is_complete(self.context.progress.stats)

    @property
    def title(self) -> str:
        return chapter_title(self.chapter)

    @property
    def backdrop(self) -> Backdrop:
        dimness = 0 if self._journey.is_chapter_open(self.chapter.number) else _LOCKED_DIMNESS
        return Backdrop(self.chapter.id, dimness, is_staged=True)

    def enter(self) -> None:
        self._journey = JourneyProgress.of(self.context.progress)
        self._welcome()
        if self._next_station:
            self.tasks.after(GLIMPSE_SECONDS, self._go_on)

    def leave(self) -> None:
        self.tasks.cancel_all()
        self._next_station = None

    def _go_on(self) -> None:
        if self._next_station:
            self.go(Start(self._next_station.slot))

    def _turn_to(self, chapter: Chapter) -> None:
        if chapter != self.chapter:
            self.leave()
            self.effects.clear()
            self.focus.reset()
            self.chapter, self._came_from, self._pointed = chapter, None, None
            self.motion.begin(JourneyCue.TURNED, _SCENERY_SECONDS)
            self._shows_results = False
            self._welcome()

    def _welcome(self) -> None:
        """Land the new pictures. Then show the results, if they end the chapter or the Journey."""
        has_ended = welcome_arrivals(self, self._journey, self.chapter)
        if has_ended and not self.motion.is_reduced:
            self.tasks.after(_RESULTS_SECONDS, partial(self._show_results, True))
        elif has_ended or (self.chapter == chapters()[-1] and self._journey.is_ending_due):
            self._show_results(True)

    def _show_results(self, is_shown: bool) -> None:
        self.leave()
        self.focus.reset()
        self.motion.begin(ResultsCue.SHOWN)
        self._shows_results = is_shown

    def _onward(self) -> tuple[str, Callback | None]:
        """Return the name of what follows this chapter, and a function that goes there."""
        progress, turn = self.context.progress, self._turner(1)
        if not turn and self._journey.is_ending_due:
            return say("Launch the rocket"), self._launch
        if not turn and self._journey.is_finished and (mural := next_mural(progress)):
            return say("Next mural"), self.going_to(Uncover(mural))
        return say("Next chapter"), turn

    def _launch(self) -> None:
        self._shows_results = False
        self.go(Ending())

    def _turner(self, by: int) -> Callback | None:
        """Return a function that turns that many chapters on, or None if there is none there."""
        there = (each for each in chapters() if each.number == self.chapter.number + by)
        return next((partial(self._turn_to, chapter) for chapter in there), None)

    def _toggle_all(self) -> None:
        opens = not self._journey.opened_all
        self.context.saves.remember(OPENED_ALL, opens)
        self.context.tell(
            say("Everything is open.") if opens else say("Only what you have earned is open.")
        )

    def _point_at(self, station: Station | None) -> None:
        self._pointed = station

    def view(self, shape: Shape) -> Node:
        # Another copy of the game may have solved some, so this is worked out for every view.
        self._journey = journey = JourneyProgress.of(self.context.progress)
        chapter = self.chapter
        air: Node | None = air_view(plan_of(chapter.id).air, self._is_complete)
        if self._shows_results:
            return Box([air, Box([self._results(shape)], pad=Space.LARGE)])
        if journey.is_chapter_open(chapter.number):
            middle = self._stage(shape)
        else:
            air, middle = None, locked_chapter(journey, chapter, self._toggle_all)
        middle.grow = 1
        frame = Column([self._header(), middle, self._footer()], Space.HAIR, Space.LARGE)
        turns = {Action.PAGE_UP: self._turner(-1), Action.PAGE_DOWN: self._turner(1)}
        actions = {action: turn for action, turn in turns.items() if turn}
        if self._next_station:
            actions[Action.NEXT] = self._go_on
        return Box([air, frame], actions=actions)

    def _results(self, shape: Shape) -> Node:
        progress, mural = self.context.progress, murals()[self.chapter.number - 1]
        (name, go), close = self._onward(), partial(self._show_results, False)
        uncover = self.going_to(Uncover(mural)) if mural.is_open(progress) else None
        buttons = [
            action_button(say("Close"), Action.BACK, close, id="close"),
            action_button(say("Mural"), Action.MURAL, uncover),
        ]
        is_last = self.chapter == chapters()[-1]
        if is_last and self._journey.is_finished and not self._journey.is_ending_due:
            again = say("See the ending")
            buttons.append(action_button(again, Action.WATCH, self._launch, id="ending"))
        if go and self._is_complete:
            buttons.append(action_button(name, Action.NEXT, go, face=Face.MET))
            buttons[-1].is_default = True
        return chapter_results(self, self.chapter, shape, buttons)

    def _stage(self, shape: Shape) -> Node:
        journey, up_next = self._journey, self._journey.next_station(self._came_from)
        left = self._came_from
        if left and journey.is_open(left) and not journey.is_solved(left):
            up_next = left
        elif up_next not in self.chapter.stations:
            up_next = next((p for p in self.chapter.stations if not journey.is_solved(p)), None)
        spots = [self._spot(station, station == up_next) for station in self.chapter.stations]
        called = self._pointed or up_next
        sign = mural_sign(self, murals()[self.chapter.number - 1], shape)
        return Stage(spots, callout(self, journey, called) if called else None, sign, id="stage")

    def _spot(self, station: Station, is_next: bool) -> Cutout | Key:
        journey, name = self._journey, spot_name(self._journey, station)
        spot: Cutout | Key
        if journey.is_solved(station):
            spot = Cutout(station, name, self._is_complete)
        else:
            spot = Key(
                str(station.number), face=Face.GOLD, station=station, name=name, is_next=is_next
            )
        spot.id, spot.is_default = spot_id(station), is_next
        spot.on_press = self.going_to(Start(station.slot)) if journey.is_open(station) else None
        spot.on_point = spot.on_focus = partial(self._point_at, station)
        spot.on_leave = partial(self._point_at, None)
        return spot

    def _header(self) -> Node:
        journey, chapter, stats = self._journey, self.chapter, self.context.progress.stats
        place = say("Chapter {number} of {last}", number=chapter.number, last=len(chapters()))
        solved, total = chapter.count_solved(stats), len(chapter.stations)
        filled = out_of(solved, total)
        stars = count_stars(chapter, stats)
        results = Button(
            number(stars),
            Glyph.STAR,
            action=Action.RESULTS,
            on_press=partial(self._show_results, True),
            spoken=dotted(say("Results"), say_count("{count} star", "{count} stars", stars)),
            id="stars",
        )
        opener = icon_button(
            "open_all",
            say("Close what is not earned") if journey.opened_all else say("Open everything"),
            Glyph.LOCK if journey.opened_all else Glyph.UNLOCKED,
            Action.OPEN,
            self._toggle_all,
        )
        printing = self.going_to(Print(collection=chapter))
        return header(
            self.title,
            dotted(place, say("Complete!") if self._is_complete else filled),
            self.back,
            results if solved else None,
            None if all(map(journey.is_solved, stations())) else opener,
            icon_button("print", say("Print this chapter"), Glyph.PRINTER, Action.PRINT, printing),
        )

    def _pip(self, chapter: Chapter) -> Node:
        is_open = self._journey.is_chapter_open(chapter.number)
        return ChapterPip(
            dotted(chapter_title(chapter), "" if is_open else say("Not open yet")),
            chapter.number,
            chapter.count_solved(self.context.progress.stats) / len(chapter.stations),
            is_open,
            is_selected=chapter == self.chapter,
            action=DIGITS[chapter.number],
            on_press=partial(self._turn_to, chapter),
            id=f"chapter/{chapter.number}",
        )

    def _footer(self) -> Node:
        pips = [*map(self._pip, chapters())]
        back, (name, on) = self._turner(-1), self._onward()
        earlier = icon_button(
            "previous", say("Previous chapter"), Glyph.BACK, Action.PREVIOUS, back
        )
        later = icon_button("next", name, Glyph.FORWARD, Action.NEXT, on)
        is_ahead = self._journey.station_reached.chapter_number > self.chapter.number
        if on and self._is_complete and (is_ahead or self._journey.is_finished):
            later.face, later.is_default = Face.MET, True
        row = Panel([Row(pips, Space.NONE)], pad=Space.HAIR)
        return Row([earlier, row, later], Space.SMALL, justify=Align.CENTRE)
