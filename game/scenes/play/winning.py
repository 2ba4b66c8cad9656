"""A win: its card, and a celebration that fits it."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial

from game.modes.levels import packs
from game.play.slots import Slot, Source
from game.progress.stats import Win
from game.scenes.common.context import Context
from game.scenes.common.days import is_day_done
from game.scenes.common.scene import Scene
from game.text.attempts import hints_used, how_it_compares, streak_name
from game.text.formats import clock_time
from game.text.messages import say
from game.ui.audio.sounds import Sound
from game.ui.effects.particles import Sparks, launch_fireworks
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Breadth, Shape, Space
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Column, Row
from game.ui.tree.node import Node
from game.ui.tree.scroll import Scroll
from game.ui.widgets.buttons import Button
from game.ui.widgets.meters import ParBar
from game.ui.widgets.panels import Appearing, Panel, button_grid
from game.ui.widgets.pictures import Award, Size
from game.ui.widgets.text import Heading, Text, Type, note

_CARD_DELAY, _FIRST_AWARD, _BETWEEN_AWARDS = 0.25, 0.85, 0.4


class WinCue(Enum):
    CARD = auto()
    STAR = auto()
    PAR = auto()
    STREAK = auto()


def occasion(context: Context, slot: Slot, win: Win) -> str:
    """What more than a puzzle this win has finished, if anything."""
    if win.is_replay:
        return ""
    if slot.source is Source.DAILY and is_day_done(context, slot.day):
        return say("Day complete!")
    if slot.source is Source.LEVEL:
        solved = context.progress.stats.solved_in(Source.LEVEL, slot.group)
        return say("Pack complete!") if solved == len(packs()[slot.group].codes) else ""
    return ""


def _has_grown_streak(win: Win) -> bool:
    return win.streak_after > win.streak_before


def celebrate(scene: Scene, win: Win, is_occasion: bool, delay: float = 0) -> None:
    """The awards come one after another, each as it is earned."""
    awards = (
        (WinCue.STAR, Sound.STAR, Face.GOLD, win.has_star),
        (WinCue.PAR, Sound.PAR, Face.ARCADE, win.has_par_medal),
        (WinCue.STREAK, Sound.STREAK, Face.GOLD, _has_grown_streak(win)),
    )
    scene.motion.begin(WinCue.CARD, delay + _CARD_DELAY)
    delay, play = delay + _FIRST_AWARD, scene.context.speaker.play
    for cue, sound, face, is_earned in awards:
        if is_earned:
            scene.motion.begin(cue, delay)
            scene.effects.add(Sparks(f"win/{cue.name.lower()}", (face,), count=12), delay + 0.08)
            scene.tasks.after(delay, partial(play, sound))
            delay += _BETWEEN_AWARDS
    if is_occasion or win.is_best:
        scene.tasks.after(delay, partial(play, Sound.FANFARE if is_occasion else Sound.NEW_BEST))
        launch_fireworks(scene.effects, 8 if is_occasion else 4, delay - _BETWEEN_AWARDS)


def _award(cue: WinCue, glyph: Glyph, ink: Ink, is_earned: bool, caption: str) -> Node:
    id = f"win/{cue.name.lower()}"
    words = Text(caption, Type.TAG, ink if is_earned else Ink.QUIET, Align.CENTRE, id=f"{id}/text")
    if cue is WinCue.PAR and not is_earned:
        words.spoken = say("No par medal")
    return Column(
        [
            Award(glyph, is_earned, ink, cue, size=Size.THUMBNAIL, id=id),
            Appearing([words], cue=cue),
        ],
        Space.HAIR,
        align=Align.CENTRE,
        grow=1,
    )


def _awards(win: Win) -> Node:
    par, hints = win.result.par, len(win.result.hints)
    awards = [_award(WinCue.STAR, Glyph.STAR, Ink.GOLD, win.has_star, hints_used(hints))]
    if par and not win.is_replay:
        missed = say("No medal with hints") if hints else say("Over par")
        caption = say("Within par") if win.has_par_medal else missed
        awards.append(_award(WinCue.PAR, Glyph.MEDAL, Ink.ARCADE, win.has_par_medal, caption))
    if _has_grown_streak(win):
        awards.append(
            _award(WinCue.STREAK, Glyph.FLAME, Ink.GOLD, True, streak_name(win.streak_after))
        )
    return Row(awards, Space.HAIR, align=Align.START)


def _time(win: Win) -> Node:
    seconds, par = win.result.seconds, None if win.is_replay else win.result.par
    figure = Text(clock_time(seconds), Type.HUGE, Ink.MET, Align.CENTRE, id="win/time")
    if not par:
        return figure
    race = ParBar(
        seconds, par, say("Par {time}", time=clock_time(par)), WinCue.CARD, id="win/par_time"
    )
    return Column([figure, race], Space.HAIR)


def win_card(
    shape: Shape,
    title: str,
    win: Win,
    main: Button,
    others: Sequence[Button | None],
    summary: str = "",
) -> Node:
    """Unless the window is wide, the other buttons stand where the tools were."""
    type = Type.FIGURE if shape.breadth >= Breadth.ROOMY else Type.TITLE
    heading = Heading(title, type, align=Align.CENTRE, id="win/title")
    compared = summary or how_it_compares(win)
    comparison = note(compared, Align.CENTRE, id="win/comparison") if compared else None
    main.is_large = main.is_default = True
    lit = [button for button in others if button and button.face is not Face.PLAIN]
    plain = button_grid([button for button in others if button not in lit])
    buttons = Column([main, *lit, plain] if shape.fits_three_columns else [main], Space.SMALL)
    if shape.is_tall:
        figures = Row([_awards(win), _time(win)])
        for part, share in zip(figures.children, (3, 2), strict=True):
            part.grow = share
        figures_and_words = Scroll(
            Column([heading, figures, comparison], Space.SMALL), id="win/scroll", grow=3
        )
        buttons.grow, buttons.justify = 2, Align.CENTRE
        content: list[Node] = [
            Row([figures_and_words, buttons], Space.LARGE, align=Align.STRETCH, grow=1)
        ]
    else:
        parts = Column([heading, _awards(win), _time(win), comparison])
        content = [Scroll(parts, id="win/scroll"), buttons]
    return Appearing([Panel(content, is_news=True, id="win")], cue=WinCue.CARD)
