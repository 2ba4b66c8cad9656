"""This scene shows a mural or a gift in its frame, where its boards are chosen and uncovered."""

from functools import partial

from engine.rules.rulers import Twist
from game.modes.journey.murals import Mural
from game.modes.mosaic import Mosaic
from game.modes.studio.gifts_kept import KeptGift
from game.play.slots import Slot
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.scene import Scene
from game.scenes.common.tiles import medals, status
from game.text.formats import dotted, number, result_time
from game.text.messages import say
from game.text.modes.journey import chapter_title
from game.text.modes.mosaics import mosaic_details, mosaic_name, piece_name
from game.text.puzzles.names import tier_name
from game.text.puzzles.twists import twist_idea, twist_name
from game.ui.audio.sounds import Sound
from game.ui.effects.particles import FESTIVE, Sparks, launch_fireworks
from game.ui.input.actions import Action
from game.ui.paint.backdrops import RAYS, Backdrop
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Shape, Space, Width
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Column, Row, centred
from game.ui.tree.node import Node
from game.ui.tree.scroll import Scroll
from game.ui.widgets.buttons import Button, action_button
from game.ui.widgets.framed import BoardKey, FramedPicture
from game.ui.widgets.graphics import Icon, Size
from game.ui.widgets.pages import header, icon_button
from game.ui.widgets.panels import Appearing, Panel
from game.ui.widgets.picture import UNCOVER_SECONDS, PictureCue
from game.ui.widgets.text import Heading, Text, Type

GLIMPSE_SECONDS = 1.9  # A new piece is shown in its place this long, on the way to the next board.
_FIRST_ARRIVAL, _ALL_ARRIVALS, _FIREWORKS, _DIMNESS = 0.3, 1.2, 8, 0.55
_HEADER_ROOM, _CAPTION_ROOM = 90, 100  # These are about how many units each takes.


class MosaicScene(Scene):
    def __init__(self, context: Context, mosaic: Mosaic, at: Slot | None, goes_on: bool) -> None:
        super().__init__(context)
        self.mosaic, self._at, self._goes_on = mosaic, at or mosaic.slot, goes_on
        self._pointed: Slot | None = None

    @property
    def _next(self) -> Slot | None:
        return self.mosaic.next_board(self._at, self.context.progress.stats)

    @property
    def title(self) -> str:
        stats = self.context.progress.stats
        return dotted(mosaic_name(self.mosaic, stats), mosaic_details(self.mosaic, stats))

    @property
    def backdrop(self) -> Backdrop:
        if scenery := self.mosaic.scenery:
            return Backdrop(scenery, _DIMNESS)
        return Backdrop(lights="" if self._next else RAYS)

    def enter(self) -> None:
        self._welcome_arrivals()
        if self._goes_on:
            self.tasks.after(GLIMPSE_SECONDS, self._go_on)

    def leave(self) -> None:
        self.tasks.cancel_all()
        self._goes_on = False

    def _go_on(self) -> None:
        if self._next:
            self.go(routes.Start(self._next))

    def _welcome_arrivals(self) -> None:
        """Uncover the boards solved since the picture was last seen, and celebrate its last."""
        context, mosaic = self.context, self.mosaic
        key, solved = f"seen/{mosaic.slot.key}", mosaic.solved(context.progress.stats)
        seen = context.progress.recall(key, list[str]) or []
        if not (arrivals := [slot for slot in solved if slot.item not in seen]):
            return
        context.saves.remember(key, [slot.item for slot in solved])
        sound = Sound.UNWRAP if isinstance(mosaic, KeptGift) else Sound.REVEAL
        self.play_sound(sound, _FIRST_ARRIVAL)
        for place, slot in enumerate(arrivals):
            delay = _FIRST_ARRIVAL + _ALL_ARRIVALS * place / len(arrivals)
            self.motion.begin((PictureCue.UNCOVERED, mosaic.boards[slot]), delay)
            sparks = Sparks(_key_id(slot), FESTIVE, count=20, seconds=0.8)
            self.effects.add(sparks, delay + UNCOVER_SECONDS / 2)
        if not self._next:
            delay += UNCOVER_SECONDS
            self.motion.begin(PictureCue.FINISHED, delay)
            self.play_sound(Sound.FANFARE, delay)
            launch_fireworks(self.effects, _FIREWORKS, delay)

    def _point_at(self, slot: Slot | None) -> None:
        if not self._goes_on:  # N then skips the wait, wherever the pointer happens to rest.
            self._pointed = slot

    def view(self, shape: Shape) -> Node:
        mosaic, stats, up_next = self.mosaic, self.context.progress.stats, self._next
        framed = FramedPicture(
            mosaic.picture,
            mosaic.covered(stats),
            is_wrapped=isinstance(mosaic, KeptGift),
            keys=[self._key(slot, slot == up_next) for slot in mosaic.slots],
            grow=1,
            id="picture",
        )
        words, button = self._caption(self._pointed or up_next) if up_next else self._plaque()
        if self._has_caption_beside(shape):
            width = Width.CARD if shape.is_wide else Width.ASIDE
            side = Column([self._panel(words, button)], justify=Align.CENTRE, width=width)
            across = (shape.height - _HEADER_ROOM) * mosaic.picture.width / mosaic.picture.height
            body = centred(Row([framed, side], align=Align.STRETCH), across + width, grow=1)
        else:
            words.grow = 1
            under = centred(self._panel(Row([words, button])), Width.TEXT)
            body = Column([framed, under], grow=1)
        return Column([self._header(), body], Space.SMALL, Space.LARGE)

    def _panel(self, *items: Node) -> Node:
        panel = Panel(items, pad=Space.MEDIUM, is_news=not self._next, id="caption")
        return Appearing([panel], cue=PictureCue.FINISHED)

    def _has_caption_beside(self, shape: Shape) -> bool:
        """Tell whether the caption leaves the picture larger at its side than under it."""
        picture, height = self.mosaic.picture, shape.height - _HEADER_ROOM
        if self.mosaic.message and not self._next:
            return not shape.is_tall
        beside = shape.width - (Width.CARD if shape.is_wide else Width.ASIDE)
        return beside / picture.width > (height - _CAPTION_ROOM) / picture.height * 1.15

    def _header(self) -> Node:
        mosaic, stats = self.mosaic, self.context.progress.stats
        stars = [record for record in map(stats.record, mosaic.slots) if record and record.has_star]
        tally = [
            Icon(Glyph.STAR, Ink.GOLD, size=Size.MEDIUM, label=say("Stars")),
            Text(number(len(stars)), Type.HEADING, wraps=False, id="stars"),
        ]
        if isinstance(mosaic, KeptGift):
            passing_on = self.going_to(routes.GiftCard(mosaic.gift, is_received=True))
            tool = icon_button("pass_on", say("Pass it on"), Glyph.SHARE, Action.PRINT, passing_on)
        else:
            printing = self.going_to(routes.Print(collection=mosaic))
            tool = icon_button(
                "print", say("Print this mural"), Glyph.PRINTER, Action.PRINT, printing
            )
        title = chapter_title(mosaic.chapter) if isinstance(mosaic, Mural) else say("Gift")
        details = mosaic_details(mosaic, stats)
        keeping = self.going_to(routes.Postcard(mosaic))
        postcard = icon_button("postcard", say("Save a postcard"), Glyph.FRAME, Action.GO, keeping)
        extras = Row(tally, Space.HAIR) if stars else None, None if self._next else postcard, tool
        return header(title, details, self.back, *extras)

    def _key(self, slot: Slot, is_next: bool) -> BoardKey:
        progress, piece = self.context.progress, self.mosaic.boards[slot]
        outline, twist = progress.outline(slot), piece.puzzle.twist
        return BoardKey(
            piece,
            dotted(self._board_name(slot), status(self, slot).text),
            slot.item or "1",
            [tier_name(piece.tier), *([] if twist is Twist.CLASSIC else [twist_name(twist)])],
            outline.marks if outline and outline.is_in_progress else (),
            is_solved=progress.stats.is_solved(slot),
            is_on_paper=isinstance(self.mosaic, KeptGift),
            is_default=is_next,
            on_press=self.going_to(routes.Start(slot)),
            on_point=partial(self._point_at, slot),
            on_focus=partial(self._point_at, slot),
            on_leave=partial(self._point_at, None),
            id=_key_id(slot),
        )

    def _board_name(self, slot: Slot) -> str:
        board = say("Board {number}", number=slot.item or "1")
        return dotted(board, piece_name(self.mosaic.boards[slot]))

    def _caption(self, slot: Slot) -> tuple[Node, Button]:
        """Return the words about one board, and the button that plays it."""
        boards, record = self.mosaic.boards, self.context.progress.stats.record(slot)
        ideas = [twist_idea(twist) for twist in {piece.puzzle.twist for piece in boards.values()}]
        names = [*map(self._board_name, boards)]
        name = Text(self._board_name(slot), Type.LABEL, room_for=names, id="caption/board")
        name.is_silent = True  # The board's own key says it.
        idea = twist_idea(boards[slot].puzzle.twist)
        if record:
            idea = dotted(status(self, slot).text, *(icon.label for icon in medals(record)))
        note = Text(idea, Type.NOTE, Ink.QUIET, room_for=ideas, id="caption/idea")
        start = self.going_to(routes.Start(slot))
        play = action_button(say("Play"), Action.NEXT, start, Glyph.PLAY, Face.MET)
        return Column([name, note], Space.HAIR), play

    def _plaque(self) -> tuple[Node, Button]:
        """Return a finished picture's name, message and record, and the button that leaves it."""
        stats = self.context.progress.stats
        name = Heading(mosaic_name(self.mosaic, stats), Type.TITLE, Ink.GOLD, id="plaque/name")
        message = Text(self.mosaic.message, id="plaque/message") if self.mosaic.message else None
        figures = None
        if record := self.mosaic.record(stats):
            solved = say("Solved in {time}", time=result_time(record.seconds))
            time = Text(solved, Type.TAG, Ink.QUIET, id="plaque/time")
            figures = Row([*medals(record), time], Space.SMALL)
        done = Button(say("Done"), face=Face.MET, is_default=True, on_press=self.back, id="done")
        return Scroll(Column([name, message, figures], Space.SMALL), id="plaque"), done


def _key_id(slot: Slot) -> str:
    return f"board/{slot.item or 1}"
