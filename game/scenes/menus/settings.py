"""This screen shows the settings, and saves and applies each change at once."""

from collections.abc import Mapping
from functools import partial
from itertools import starmap

from engine.formats.codes import puzzle_of
from engine.formats.notation import marks_from
from game.play.position import Position
from game.progress.languages import LANGUAGES, SYSTEM
from game.progress.placement import saved_placement
from game.progress.settings import Choice
from game.progress.settings import choices as offered
from game.scenes.board.needs import needs_panel
from game.scenes.common.context import Context
from game.scenes.common.routes import BackUp
from game.scenes.common.scene import Scene
from game.scenes.menus.topics import Topic, Topics
from game.system import menu_entry
from game.system.files import FileError
from game.text.formats import dotted
from game.text.messages import say, translatable, translatable_as
from game.ui.arcade.emblems import EmblemImage
from game.ui.audio.sounds import Sound
from game.ui.board.board import Board
from game.ui.board.state import BoardState
from game.ui.input.actions import DIGITS, Action
from game.ui.input.devices import ask_to_toggle_full_screen
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Shape, Space, Width
from game.ui.paint.theme import THEMES, Face, Ink
from game.ui.tree.boxes import Box, Column, Row
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Button, action_button
from game.ui.widgets.choices import choices, switch
from game.ui.widgets.pages import header, page
from game.ui.widgets.panels import Panel
from game.ui.widgets.swatch import Swatch
from game.ui.widgets.text import Heading, Text, Type

_LOOK = Topic("look", translatable_as("appearance", "Look"), "chameleon", Face.GOLD)
_SOUND = Topic("sound", translatable("Sound"), "bell", Face.ARCADE)
_HELP = Topic("help", translatable("Help at the board"), "owl", Face.CURSOR)
_MARKING = Topic("marking", translatable("Marking"), "feather", Face.MET)
_SYSTEM = Topic("system", translatable("Language and system"), Glyph.GLOBE, Face.MINUS)
SECTIONS = {
    _LOOK: {
        "theme": translatable("Theme"),
        "text_size": translatable("Text size"),
        "swap_sides": translatable("Where the sums stand"),
        "reduced_motion": translatable("Reduce motion"),
        "hide_clock": translatable("Hide the clock"),
        "veil_when_away": translatable("Hide the board when I switch windows"),
    },
    _SOUND: {
        "volume": translatable("Effects volume"),
        "music_volume": translatable("Music volume"),
        "board_music": translatable("Music at the board too"),
        "mute": translatable("Mute"),
        "rumble": translatable("Gamepad rumble"),
    },
    _HELP: {
        "show_to_go": translatable("Show what is still to go in each sum"),
        "show_needs": translatable("Show what the pointed row and column need and can skip"),
        "live_red": translatable("Turn a broken sum red at once"),
        "explain_red": translatable("Say why a sum is red"),
        "light_weights": translatable("Show the weights of the pointed row and column"),
        "show_ways": translatable("Show the Ways panel"),
        "trial_marks": translatable("Offer trial marks"),
        "nudge_first": translatable("Hints begin by saying only where to look"),
    },
    _MARKING: {
        "auto_cross": translatable("Cross the rest of a line once it is met"),
        "auto_finish": translatable("Meeting the last sum wins"),
        "straight_drags": translatable("Drags keep to one line"),
        "sparing_drags": translatable("Drags spare cells that have the other mark"),
    },
    _SYSTEM: {},
}
_NAMED_CHOICES: Mapping[str, Mapping[Choice, str]] = {
    "theme": {
        "dark": translatable_as("theme", "Night"),
        "light": translatable_as("theme", "Day"),
        "contrast": translatable("High contrast"),
    },
    "text_size": {
        100: translatable("Normal"),
        112: translatable("Large"),
        125: translatable("Largest"),
    },
    "swap_sides": {False: translatable("Top and left"), True: translatable("Bottom and right")},
}
_NOTES = {"veil_when_away": translatable("Otherwise the clock keeps running.")}
_VOLUMES = ("volume", "music_volume")
# The sample board has a met row, a broken one and one under way, so that each setting shows.
_SAMPLE = puzzle_of("r5.5.7.3-c5.6.5.4"), Position.of(marks_from("#xx# .... ..#. ...#"))
_SAMPLE_CURSOR = 9


class SettingsScene(Scene):
    is_aside = True
    name = translatable("Settings")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._topics = Topics([*SECTIONS], DIGITS[1:])
        self._is_in_menu = menu_entry.HAS_MENU and menu_entry.is_in_menu()

    def view(self, shape: Shape) -> Node:
        topic = self._topics.open
        rows: list[Node | None] = [*starmap(self._option, SECTIONS[topic].items())]
        if topic is _SYSTEM:
            rows += [self._language(), self._full_screen(), self._menu_button()]
        title = Heading(say(topic.name), Type.TITLE)
        gap = Space.SMALL if len(rows) > 5 else Space.WIDE
        options = Column([title, *rows], gap, justify=Align.CENTRE, grow=4)
        sample = self._sample(topic) if shape.is_wide else None
        panel = Panel(
            [Row([options, sample], Space.WIDE, align=Align.STRETCH, grow=1)], pad=Space.WIDE
        )
        back_up = action_button(
            say("Back up or restore"), Action.BACK_UP, self.going_to(BackUp()), Glyph.FOLDER
        )
        top = header(self.title, "", self.back, back_up)
        return page(top, [self._topics.around(panel, shape)], Width.BROAD)

    def _sample(self, topic: Topic) -> Node:
        """Show a board as the settings now make it or, if they do not bear on one, a picture."""
        if topic in (_SOUND, _SYSTEM):
            picture = EmblemImage(
                "bell" if topic is _SOUND else "parrot", Width.CARD, face=topic.face
            )
            return Column([picture], align=Align.CENTRE, justify=Align.CENTRE, grow=3)
        board = Board(BoardState(*_SAMPLE, self.context.settings, cursor=_SAMPLE_CURSOR))
        framed = Box([board], height=Width.DIALOG)
        return Column([framed, needs_panel(board)], justify=Align.CENTRE, grow=3, is_silent=True)

    def _menu_button(self) -> Node | None:
        if not menu_entry.HAS_MENU:
            return None
        if self._is_in_menu:
            name, glyph = say("Remove from the applications menu"), Glyph.MINUS
        else:
            name, glyph = say("Add to the applications menu"), Glyph.PLUS
        return Button(name, glyph, on_press=self._change_menu, id="menu_entry")

    def _change_menu(self) -> None:
        try:
            if self._is_in_menu:
                menu_entry.remove_from_menu()
                self.context.tell(say("Kakurasu is no longer in your applications menu."))
            else:
                menu_entry.add_to_menu()
                self.context.tell(say("Kakurasu is now in your applications menu."))
        except FileError as error:
            self.context.complain(str(error))
        self._is_in_menu = menu_entry.is_in_menu()

    def _language(self) -> Node:
        names = {SYSTEM: say(translatable_as("language", "System"))}
        names |= {code: each.own_name for code, each in LANGUAGES.items()}
        chosen = self.context.asked_language or self.context.settings.language
        change = partial(self._change, "language")
        return choices("language", say("Language"), names, chosen, change)

    def _full_screen(self) -> Node:
        """Make the switch that does as F11 does, for a player who has only a gamepad."""
        is_on = saved_placement(self.context.progress).is_full_screen
        return switch("full_screen", say("Full screen"), is_on, ask_to_toggle_full_screen)

    def _option(self, name: str, label: str) -> Node:
        value, change = getattr(self.context.settings, name), partial(self._change, name)
        if name in _NAMED_CHOICES:
            names = {choice: say(_NAMED_CHOICES[name][choice]) for choice in offered(name)}
        elif name in _VOLUMES:
            names = {n: str(n) if n else say("Off") for n in offered(name)}
        else:
            row = switch(name, say(label), value, partial(change, not value))
            if name not in _NOTES:
                return row
            note = Text(say(_NOTES[name]), Type.NOTE, Ink.QUIET, is_silent=True)
            row.spoken = dotted(row.label, note.label)
            return Column([row, note], Space.NONE)
        swatches = {id: Swatch(THEMES[str(id)]) for id in names} if name == "theme" else None
        return choices(name, say(label), names, value, change, pictures=swatches)

    def _change(self, name: str, choice: Choice) -> None:
        self.context.saves.change_setting(name, choice)
        if name == "language":
            self.context.asked_language = None
        if name in ("volume", "mute"):  # A sample plays once the speaker has the new volume.
            self.play_sound(Sound.LINE_MET, 0.05)
