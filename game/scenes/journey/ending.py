"""This scene ends the Journey, with a flight, the totals, the credits and what to try next."""

from enum import IntEnum
from functools import partial

from game.modes.journey.chapters import chapters
from game.modes.journey.onward import next_mural
from game.modes.journey.progress import ENDING_SEEN
from game.modes.journey.stations import stations
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.scene import Scene
from game.scenes.journey.results import ResultsCue, figures, results_panel
from game.text.formats import all_of
from game.text.messages import say, translatable, translatable_as
from game.text.modes.ending import LIBRARIES, TYPEFACES, caption, scene_told
from game.text.modes.journey import chapter_title
from game.ui.audio.sounds import Music, Sound
from game.ui.effects.particles import launch_fireworks
from game.ui.input.actions import Action
from game.ui.journey import flight
from game.ui.journey.film import Film, Sceneries
from game.ui.paint.backdrops import RAYS, Backdrop
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Shape, Space
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Box, Column, Row, spacer
from game.ui.tree.node import Callback, Node
from game.ui.widgets.buttons import Button, Tile, action_button, picture_tile
from game.ui.widgets.graphics import Badge, Size
from game.ui.widgets.panels import Appearing, Panel
from game.ui.widgets.text import Heading, Text, Type, note

_END, _FIREWORKS = flight.ARRIVAL + 4.5, 9
_STILL_SHARE = 0.56  # A still shows the moment this far through its leg.


class Page(IntEnum):
    """These pages follow the flight's legs, which are numbered from 0."""

    TOTALS = flight.LAST_LEG + 1
    CREDITS = TOTALS + 1
    ONWARD = CREDITS + 1


class EndingScene(Scene):
    """With Reduce motion the flight is a still of each scene, and the player turns the pages."""

    name = translatable("The end of the Journey")
    music = Music.ENDING, 1
    backdrop = Backdrop(lights=RAYS)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._sceneries, self._page = Sceneries(), 0
        records = {each: context.progress.stats.record(each.slot) for each in stations()}
        self._starred = {each for each, record in records.items() if record and record.has_star}
        self._is_playing = False
        self._start()

    def enter(self) -> None:
        self.context.saves.remember(ENDING_SEEN, True)

    def leave(self) -> None:
        if self._is_playing:
            self._turn_to(Page.TOTALS)

    def _start(self) -> None:
        self._turn_to(0)
        if self.motion.is_reduced:
            return
        self._is_playing = True
        self.motion.begin(Film)
        for beat in range(flight.COUNTDOWN):
            self.play_sound(Sound.COUNTDOWN, beat * flight.BEAT_SECONDS)
        self.play_sound(Sound.LAUNCH, flight.LIFT_OFF - flight.BEAT_SECONDS / 2)
        for leg, chapter in enumerate(chapters(), 1):
            self.tasks.after(flight.start_of(leg), partial(self._show, leg))
            # A rising run of notes keeps time with the pictures' jumps.
            for step, seconds in enumerate(sorted(map(flight.passing, chapter.stations))[::2]):
                self.play_sound(Sound.LINE_MET, seconds, step)
        self.play_sound(Sound.FANFARE, flight.ARRIVAL)
        self.tasks.after(_END, partial(self._turn_to, Page.TOTALS))
        launch_fireworks(self.effects, _FIREWORKS, flight.ARRIVAL)

    def _show(self, page: int) -> None:
        self._page = page
        self.motion.begin(ResultsCue.SHOWN, 1.6 if page == flight.LAST_LEG else 0)

    def _turn_to(self, page: int) -> None:
        """Show a page, and stop the film if it is playing."""
        self.tasks.cancel_all()
        self.effects.clear()
        self.focus.reset()
        self._is_playing = False
        self._show(page)

    def view(self, shape: Shape) -> Node:
        page, still = self._page, flight.start_of(self._page + _STILL_SHARE)
        held_at = None if self._is_playing else still if page < flight.LAST_LEG else _END
        film = Film(sceneries=self._sceneries, starred=self._starred, held_at=held_at, id="film")
        if page < Page.TOTALS:
            return Box([film, self._over_the_film()])
        film.shows_rocket = False  # Its nose would stick out from behind the card.
        cards = {Page.TOTALS: self._totals, Page.CREDITS: self._credits, Page.ONWARD: self._onward}
        return Box(
            [film, Box([cards[Page(page)]()], pad=Space.LARGE)], actions={Action.BACK: self.back}
        )

    def _turner(self, name: str, action: Action, page: int) -> Button:
        go: Callback = partial(self._turn_to, page)
        face = Face.MET if action is Action.NEXT else Face.PLAIN
        button = action_button(name, action, go, face=face)
        button.is_default = action is Action.NEXT
        return button

    def _over_the_film(self) -> Node:
        skip = self._turner(say(translatable_as("film", "Skip")), Action.SKIP, Page.TOTALS)
        skip.is_default = self._is_playing
        on = None if self._is_playing else self._turner(say("Next"), Action.NEXT, self._page + 1)
        lines: list[Node]
        if self._page == flight.LAST_LEG:
            lines = [Heading(say("Journey complete!"), Type.FIGURE, Ink.GOLD, Align.CENTRE)]
        else:
            chapter = chapters()[self._page]
            detail = note(
                caption(chapter, self.context.progress.stats), Align.CENTRE, "caption/detail"
            )
            title = Heading(chapter_title(chapter), Type.TITLE, align=Align.CENTRE)
            title.spoken = scene_told(chapter, flight.LEGS[self._page].passenger)
            lines = [title, detail]
        words = Panel(
            [Column(lines, Space.NONE, Space.SMALL)], pad=Space.SMALL, is_news=True, id="caption"
        )
        is_last = self._page == flight.LAST_LEG
        return Column(
            [
                Row([skip, on], Space.SMALL, justify=Align.END),
                Node(grow=2),
                Row([Appearing([words], cue=ResultsCue.SHOWN)], justify=Align.CENTRE),
                spacer() if is_last else None,
            ],
            pad=Space.MEDIUM,
            actions={Action.BACK: partial(self._turn_to, Page.TOTALS)},
        )

    def _totals(self) -> Node:
        told = Text(say("Every picture in this sky is one that you uncovered."), align=Align.CENTRE)
        again = action_button(say("Watch again"), Action.WATCH, self._start, id="again")
        return results_panel(
            say("Journey complete!"),
            [told, figures(self.context.progress.stats, stations())],
            [again, self._turner(say("Next"), Action.NEXT, Page.CREDITS)],
        )

    def _credits(self) -> Node:
        credits = (
            (say("Puzzles, pictures, music and code"), say("The Kakurasu authors")),
            (say("Typefaces, under the SIL Open Font License"), all_of(TYPEFACES)),
            (say("Built with"), all_of(LIBRARIES)),
            (say("Solved by"), say("You. Thank you for playing!")),
        )
        parts = [
            Column(
                [note(role, Align.CENTRE), Text(names, Type.LABEL, align=Align.CENTRE)], Space.NONE
            )
            for role, names in credits
        ]
        buttons = [
            self._turner(say("Previous"), Action.PREVIOUS, Page.TOTALS),
            self._turner(say("Next"), Action.NEXT, Page.ONWARD),
        ]
        return results_panel(say("Credits"), parts, buttons)

    def _onward(self) -> Node:
        hard, race = say("You are ready for the Hard packs."), say("Race the clock, or a friend.")
        daily = say("Three new puzzles come every day.")
        doors = [
            self._door(Glyph.CHART, Face.CURSOR, say("Levels"), hard, routes.Levels()),
            self._door(Glyph.BOLT, Face.ARCADE, say("Arcade"), race, routes.Arcade()),
            self._door(Glyph.CALENDAR, Face.MET, say("Calendar"), daily, routes.Calendar()),
        ]
        if mural := next_mural(self.context.progress):
            why, route = say("Uncover a large picture, board by board."), routes.Uncover(mural)
            doors.insert(0, self._door(Glyph.SPARKLE, Face.GOLD, say("Mural"), why, route))
        doors[0].is_default = True
        buttons = [
            self._turner(say("Previous"), Action.PREVIOUS, Page.CREDITS),
            Button(say("Close"), on_press=self.back, id="close"),
        ]
        return results_panel(say("What next?"), [Column(doors, Space.SMALL)], buttons)

    def _door(self, glyph: Glyph, face: Face, name: str, why: str, route: routes.Route) -> Tile:
        id, go = f"onward/{type(route).__name__.lower()}", self.going_to(route, replace=True)
        badge = Badge(glyph, face, size=Size.BADGE)
        return picture_tile(id, go, badge, Text(name, Type.LABEL), note(why), gap=Space.SMALL)
