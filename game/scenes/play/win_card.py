"""This module lays out the card of a win: its title, awards, time and buttons."""

from collections.abc import Sequence
from datetime import date

from game.modes.month_pictures import MonthPicture
from game.play.par import UNTIMED
from game.play.slots import Slot
from game.progress.stats import Win
from game.scenes.play.celebration import WinCue, has_grown_streak
from game.text.formats import clock_time
from game.text.messages import say
from game.text.modes.attempts import hints_used, how_it_compares, streak_name, win_time
from game.text.modes.months import month_details, month_title
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Breadth, Shape, Space
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Column, Row
from game.ui.tree.node import Node
from game.ui.tree.scroll import Scroll
from game.ui.widgets.buttons import Button
from game.ui.widgets.graphics import PrizeIcon, Size
from game.ui.widgets.meters import ParBar
from game.ui.widgets.month import MonthView
from game.ui.widgets.panels import Appearing, Panel, button_grid
from game.ui.widgets.text import Heading, Text, Type, note

_MONTH_WIDTH = 168


def _award(cue: WinCue, glyph: Glyph, ink: Ink, is_earned: bool, caption: str) -> Node:
    id = f"win/{cue.name.lower()}"
    words = Text(caption, Type.TAG, ink if is_earned else Ink.QUIET, Align.CENTRE, id=f"{id}/text")
    if cue is WinCue.PAR and not is_earned:
        words.spoken = say("No par medal")
    return Column(
        [
            PrizeIcon(glyph, is_earned, ink, cue, size=Size.THUMBNAIL, id=id),
            Appearing([words], cue=cue),
        ],
        Space.HAIR,
        align=Align.CENTRE,
        grow=1,
    )


def _is_untimed(win: Win) -> bool:
    return Slot.from_key(win.result.slot) in UNTIMED


def _awards(win: Win) -> Node:
    par, hints = win.result.par, len(win.result.hints)
    awards = [_award(WinCue.STAR, Glyph.STAR, Ink.GOLD, win.has_star, hints_used(hints))]
    if _is_untimed(win) or (par and not win.is_replay):
        missed = say("No medal with hints") if hints else say("Over par")
        earned = say("Untimed") if _is_untimed(win) else say("Within par")
        caption = earned if win.has_par_medal else missed
        awards.append(_award(WinCue.PAR, Glyph.MEDAL, Ink.ARCADE, win.has_par_medal, caption))
    if has_grown_streak(win):
        awards.append(
            _award(WinCue.STREAK, Glyph.FLAME, Ink.GOLD, True, streak_name(win.streak_after))
        )
    return Row(awards, Space.HAIR, align=Align.START)


def _time(win: Win, type: Type) -> Node:
    seconds, par = win.result.seconds, None if win.is_replay else win.result.par
    figure = Text(win_time(win.result), type, Ink.MET, Align.CENTRE, id="win/time")
    if not par or _is_untimed(win):
        return figure
    race = ParBar(
        seconds, par, say("Par {time}", time=clock_time(par)), WinCue.CARD, id="win/par_time"
    )
    return Column([figure, race], Space.HAIR)


def turned_piece(shape: Shape, month: MonthPicture, day: date) -> Node:
    """Show the month's picture, in which the win has turned over the piece of `day`."""
    lines = [month_details(month)]
    if month.is_complete:
        lines = [month_title(month), say("It is in your Album.")]
    caption = Text("\n".join(lines), Type.TAG, Ink.GOLD, Align.CENTRE)
    picture = MonthView(month, _MONTH_WIDTH, day, id="win/month/picture")
    if shape.fits_three_columns and not shape.is_snug:
        return Column([picture, caption], Space.HAIR, id="win/month")
    picture.grow = caption.grow = 1
    return Row([picture, caption], Space.SMALL, id="win/month")


def win_card(
    shape: Shape,
    title: str,
    win: Win,
    main: Button,
    others: Sequence[Button | None],
    summary: str,
    piece: Node | None,
) -> Node:
    """Return the card. It holds `others` only if the window has room for three columns."""
    type = Type.FIGURE if shape.breadth >= Breadth.ROOMY else Type.TITLE
    heading = Heading(title, type, align=Align.CENTRE, id="win/title")
    comparison = None
    if summary:  # It may be a friend's own words, so it is not made small and quiet.
        comparison = Text(summary, align=Align.CENTRE, id="win/comparison")
    elif compared := how_it_compares(win):
        comparison = note(compared, Align.CENTRE, id="win/comparison")
    main.is_large = main.is_default = True
    lit = [button for button in others if button and button.face is not Face.PLAIN]
    plain = button_grid([button for button in others if button not in lit])
    beside = [piece, main] if shape.is_tall else [main]
    buttons = Column([main, *lit, plain] if shape.fits_three_columns else beside, Space.SMALL)
    if shape.is_tall:
        figures = Row([_awards(win), _time(win, Type.FIGURE)])
        for part, share in zip(figures.children, (2, 1), strict=True):
            part.grow = share
        figures_and_words = Scroll(
            Column([heading, figures, comparison], Space.SMALL), id="win/scroll", grow=3
        )
        buttons.grow, buttons.justify = 2, Align.CENTRE
        content: list[Node] = [
            Row([figures_and_words, buttons], Space.LARGE, align=Align.STRETCH, grow=1)
        ]
    else:
        gap = Space.SMALL if piece else Space.MEDIUM
        parts = Column([heading, piece, _awards(win), _time(win, Type.HUGE), comparison], gap)
        content = [Scroll(parts, id="win/scroll"), buttons]
    return Appearing([Panel(content, is_news=True, id="win")], cue=WinCue.CARD)
