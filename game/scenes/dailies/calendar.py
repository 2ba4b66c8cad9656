"""This scene shows a month of dailies, with the weekly and the monthly. The future is closed."""

from datetime import date, timedelta
from functools import partial

from game.modes.dailies import Day, dailies_of
from game.modes.month_pictures import MonthPicture
from game.play.slots import Slot
from game.progress.items.runs import ArcadeMode
from game.scenes.common.context import Context
from game.scenes.common.days import share_day_button
from game.scenes.common.scene import Scene
from game.scenes.common.tiles import daily_rush_tile, dated_tile
from game.text.formats import day_name, month_and_year, series, short_weekday_name, week
from game.text.messages import say, translatable
from game.text.modes.months import month_details, month_title
from game.text.modes.titles import dated_labels, mode_name
from game.ui.input.actions import DIGITS, Action
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Breadth, Shape, Space, Width
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Column, Grid, Row, centred
from game.ui.tree.node import Node
from game.ui.tree.scroll import Scroll
from game.ui.widgets.buttons import Tile
from game.ui.widgets.graphics import Icon, Size
from game.ui.widgets.month import MonthView
from game.ui.widgets.pages import header, icon_button, page
from game.ui.widgets.panels import Panel
from game.ui.widgets.text import Heading, Text, Type, note

_SOLVED = Glyph.TICK, Ink.MET, translatable("Solved")
_STARRED = Glyph.STAR, Ink.GOLD, translatable("No hints")
_BEGUN = Glyph.HALF, Ink.CURSOR, translatable("In progress")
_UNPLAYED = Glyph.RING, Ink.QUIET, translatable("Not played")
_KEYS = (*DIGITS[1:4], Action.WEEKLY, Action.MONTHLY)
_SIDE, _SNUG_SIDE, _PICTURE = 500, 200, 378  # These are widths, in units.


class CalendarScene(Scene):
    name = translatable("Calendar")

    def __init__(self, context: Context, day: date | None) -> None:
        super().__init__(context)
        self._chosen = day or context.today

    @property
    def _day(self) -> date:
        return min(self._chosen, self.context.today)

    def _choose(self, day: date) -> None:
        """Choose a day and move the focus to it, so that the two are never apart."""
        self._chosen = day
        self.focus.move_to(f"day/{day}")

    def _press(self, day: date) -> None:
        """Choose a day or, if it is already chosen, move the focus on to its puzzles."""
        if day == self._day:
            self.focus.move_to(dailies_of(day)[0].key)
        self._chosen = day

    def view(self, shape: Shape) -> Node:
        today, streaks = self.context.today, self.context.progress.stats.streaks
        first = self._day.replace(day=1)
        following = (first + timedelta(31)).replace(day=1)
        earlier = partial(self._choose, first - timedelta(1)) if first > date(1970, 1, 1) else None
        later_month = partial(self._choose, following) if following <= today else None
        top = header(
            month_and_year(first),
            say("Streak {days} · best {best}", days=streaks.current(today), best=streaks.best),
            self.back,
            icon_button("previous", say("Previous month"), Glyph.BACK, Action.PREVIOUS, earlier),
            icon_button("next", say("Next month"), Glyph.FORWARD, Action.NEXT, later_month),
        )
        month, puzzles = self._month(first, following, shape), self._puzzles(shape)
        if shape.is_tall:
            return page(top, [month, puzzles, self._picture()], Width.BROAD)
        width = _SIDE if shape.breadth >= Breadth.FULL else _SNUG_SIDE
        side = Column([self._picture(), puzzles], width=width)
        sides = [Scroll(month, grow=1, id="month"), Scroll(side, id="puzzles")]
        body = centred(Row(sides, Space.WIDE, align=Align.STRETCH), Width.BROAD, grow=1)
        return Column([top, body], Space.LARGE, Space.LARGE)

    def _picture(self) -> Node:
        month = MonthPicture.holding(self._day, self.context.progress.stats)
        how = say("Solve any daily of a date to turn over its piece.")
        parts = [
            MonthView(month, _PICTURE, self._day, month_details(month), grow=1, id="picture"),
            Text(
                month_title(month) if month.is_complete else month_details(month),
                Type.LABEL,
                Ink.GOLD,
                Align.CENTRE,
                id="picture/caption",
            ),
            None if month.turned else note(how, Align.CENTRE),
        ]
        return Panel(parts, Space.HAIR, Space.MEDIUM, justify=Align.CENTRE, grow=1)

    def _puzzles(self, shape: Shape) -> Node:
        day = self._day
        slots = [*dailies_of(day), Slot.weekly(day), Slot.monthly(day)]
        keyed = zip(slots, _KEYS, strict=True)
        tiles: list[Node] = [dated_tile(self, slot, key, None) for slot, key in keyed]
        tiles.insert(len(dailies_of(day)), daily_rush_tile(self, day, None))
        title, share = Heading(day_name(day), id="day"), share_day_button(self.context, Day(day))
        if shape.breadth < Breadth.FULL and not shape.is_tall:
            return Column([title, share, *tiles], Space.SMALL)
        title.grow = 1
        return Column([Row([title, share]), Grid(tiles, Space.SMALL, across=3)], Space.SMALL)

    def _month(self, first: date, following: date, shape: Shape) -> Node:
        names = [note(short_weekday_name(weekday), Align.CENTRE) for weekday in week()]
        blanks = [Node() for _ in range(week().index(first.weekday()))]
        days = [self._date(first + timedelta(n), shape) for n in range((following - first).days)]
        key = [
            Row([Icon(g, ink, size=Size.TINY), note(say(name))], Space.SMALL)
            for g, ink, name in (_SOLVED, _STARRED, _BEGUN)
        ]
        weeks = Grid([*blanks, *days], Space.SMALL, across=7, grow=1)
        return Panel(
            [
                Grid(names, Space.SMALL, across=7),
                weeks,
                Row(key, Space.LARGE, justify=Align.CENTRE),
            ],
            grow=1,
        )

    def _date(self, day: date, shape: Shape) -> Node:
        today = self.context.today
        if day > today:
            return Column([note(str(day.day), Align.CENTRE)], justify=Align.CENTRE)
        is_done = Day(day).is_complete(self.context.progress.stats)
        ink = Ink.ON_BRIGHT if is_done else Ink.GOLD if day == today else Ink.TEXT
        signs = [
            Icon(
                glyph,
                Ink.ON_BRIGHT if is_done else sign_ink,
                size=Size.TINY if shape.is_snug else Size.SMALL,
                label=say(name),
            )
            for glyph, sign_ink, name in map(self._sign, dailies_of(day))
        ]
        bolt = None
        if self.context.progress.daily_rush(day):
            bolt_ink = Ink.ON_BRIGHT if is_done else Ink.ARCADE
            bolt = Icon(Glyph.BOLT, bolt_ink, size=Size.TINY, label=mode_name(ArcadeMode.DAILY))
        return Tile(
            [
                Row(
                    [Text(str(day.day), Type.HEADING, ink), bolt], Space.NONE, justify=Align.CENTRE
                ),
                Row(signs, Space.NONE, justify=Align.CENTRE),
            ],
            pad=Space.HAIR,
            justify=Align.CENTRE,
            face=Face.MET if is_done else Face.PLAIN,
            is_selected=day == self._day,
            is_default=day == self._day,
            on_press=partial(self._press, day),
            on_focus=partial(self._choose, day),
            actions={Action.RIGHT: partial(self._press, day)} if day == today else None,
            spoken=series([day_name(day), *self._standings(day), *([bolt.label] if bolt else [])]),
            id=f"day/{day}",
        )

    def _standings(self, day: date) -> list[str]:
        """Say for a screen reader how each played daily of the day stands."""
        signs = {dated_labels(slot)[0]: self._sign(slot) for slot in dailies_of(day)}
        return [
            say("{puzzle}: {standing}", puzzle=name, standing=say(sign[2]))
            for name, sign in signs.items()
            if sign is not _UNPLAYED
        ]

    def _sign(self, slot: Slot) -> tuple[Glyph, Ink, str]:
        progress = self.context.progress
        if record := progress.stats.record(slot):
            return _STARRED if record.has_star else _SOLVED
        outline = progress.outline(slot)
        return _BEGUN if outline and outline.is_in_progress else _UNPLAYED
