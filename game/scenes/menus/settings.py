"""This screen shows the settings, and saves and applies each change at once."""

from collections.abc import Mapping
from functools import partial
from itertools import starmap

from game.progress.languages import LANGUAGES, SYSTEM
from game.progress.placement import saved_placement
from game.progress.settings import Choice
from game.progress.settings import choices as offered
from game.scenes.common.routes import BackUp
from game.scenes.common.scene import Scene
from game.text.messages import say, translatable, translatable_as
from game.ui.audio.sounds import Sound
from game.ui.input.actions import Action
from game.ui.input.devices import ask_to_toggle_full_screen
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Shape, Space, Width
from game.ui.paint.theme import THEMES, Face, Ink
from game.ui.tree.boxes import Column
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Button
from game.ui.widgets.choices import choices, switch
from game.ui.widgets.pages import header, page, section, section_title, side_by_side
from game.ui.widgets.panels import Panel
from game.ui.widgets.swatch import Swatch
from game.ui.widgets.text import Text, Type

SECTIONS = {
    (Glyph.MOON, Face.GOLD, translatable_as("appearance", "Look")): {
        "theme": translatable("Theme"),
        "text_size": translatable("Text size"),
        "swap_sides": translatable("Where the sums stand"),
        "reduced_motion": translatable("Reduce motion"),
        "hide_clock": translatable("Hide the clock"),
        "veil_when_away": translatable("Hide the board when I switch windows"),
    },
    (Glyph.NOTES, Face.ARCADE, translatable("Sound")): {
        "volume": translatable("Effects volume"),
        "music_volume": translatable("Music volume"),
        "board_music": translatable("Music at the board too"),
        "mute": translatable("Mute"),
        "rumble": translatable("Gamepad rumble"),
    },
    (Glyph.BULB, Face.CURSOR, translatable("Help at the board")): {
        "show_to_go": translatable("Show what is still to go in each sum"),
        "show_needs": translatable("Show what the pointed row and column need and can skip"),
        "live_red": translatable("Turn a broken sum red at once"),
        "explain_red": translatable("Say why a sum is red"),
        "light_weights": translatable("Show the weights of the pointed row and column"),
        "show_ways": translatable("Show the Ways panel"),
        "trial_marks": translatable("Offer trial marks"),
        "nudge_first": translatable("Hints begin by saying only where to look"),
    },
    (Glyph.PENCIL, Face.MET, translatable("Marking")): {
        "auto_cross": translatable("Cross the rest of a line once it is met"),
        "auto_finish": translatable("Meeting the last sum wins"),
        "straight_drags": translatable("Drags keep to one line"),
        "sparing_drags": translatable("Drags spare cells that have the other mark"),
    },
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


class SettingsScene(Scene):
    is_aside = True

    @property
    def title(self) -> str:
        return say("Settings")

    def view(self, shape: Shape) -> Node:
        rows = [[*starmap(self._option, labels.items())] for labels in SECTIONS.values()]
        rows[0].append(self._full_screen())
        look, sound, helping, marking = (
            section(glyph, face, say(title), *own_rows, gap=Space.SMALL)
            for (glyph, face, title), own_rows in zip(SECTIONS, rows, strict=True)
        )
        back_up = Button(
            say("Back up or restore"),
            Glyph.FOLDER,
            action=Action.BACK_UP,
            on_press=self.going_to(BackUp()),
            id="back_up",
        )
        # The language comes first where the page scrolls, for a player who cannot read the rest.
        language = self._language()
        first, last = (
            ([look], [language, helping]) if shape.is_wide else ([language, look], [helping])
        )
        body = side_by_side(shape.is_wide, first, [sound, marking], last)
        top = header(self.title, "", self.back, back_up)
        return page(top, [body], Width.BROAD if shape.is_wide else Width.TEXT, Align.CENTRE)

    def _language(self) -> Node:
        names = {SYSTEM: say(translatable_as("language", "System"))}
        names |= {code: each.own_name for code, each in LANGUAGES.items()}
        chosen = self.context.asked_language or self.context.settings.language
        label, change = say("Language"), partial(self._change, "language")
        title = section_title(Glyph.GLOBE, Face.GOLD, label)
        return Panel([choices("language", label, names, chosen, change, title=title)])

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
            return Column([row, Text(say(_NOTES[name]), Type.NOTE, Ink.QUIET)], Space.NONE)
        swatches = {id: Swatch(THEMES[str(id)]) for id in names} if name == "theme" else None
        return choices(name, say(label), names, value, change, pictures=swatches)

    def _change(self, name: str, choice: Choice) -> None:
        self.context.saves.change_setting(name, choice)
        if name == "language":
            self.context.asked_language = None
        if name in ("volume", "mute"):  # A sample plays once the speaker has the new volume.
            self.tasks.after(0.05, partial(self.context.speaker.play, Sound.LINE_MET))
