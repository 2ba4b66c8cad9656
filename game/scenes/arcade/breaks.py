"""What stands in the board's place before a run, between boards, in a pause and to ask."""

from collections.abc import Callable
from functools import partial

from game.modes.arcade.ghost import Ghost
from game.modes.arcade.run import Run
from game.scenes.board.pause import pause_view
from game.scenes.common import routes
from game.scenes.common.scene import Scene
from game.text.formats import dotted, number, sentences, short_date
from game.text.messages import say
from game.text.modes import arcade as words
from game.text.puzzles.names import kind_name
from game.ui.arcade.cues import ArcadeCue
from game.ui.arcade.figures import Pop
from game.ui.input.actions import DIGITS, Action
from game.ui.paint.metrics import Align, Shape, Space, Width
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Column
from game.ui.tree.node import Callback, Node
from game.ui.widgets.buttons import Button
from game.ui.widgets.pages import page
from game.ui.widgets.panels import Panel, button_grid
from game.ui.widgets.text import Heading, Text, Type


def _title(run: Run) -> Node:
    return Heading(words.run_title(run.record), Type.FIGURE, align=Align.CENTRE, id="title")


def countdown_view(scene: Scene, shape: Shape, count: int, run: Run, ghost: Ghost | None) -> Node:
    record = run.record
    line = words.mode_rules(record.mode)
    counts = ""
    if record.counts_for_its_day and record.day == scene.context.today:
        counts = say("This run counts for today, even if you end it early.")
    elif record.counts_for_its_day and record.day:
        counts = say("This run counts for {date}, when it began.", date=short_date(record.day))
    if ghost and ghost.is_friend:
        dare = say("Your friend made {points}. Beat that!", points=words.points(ghost.score))
        line = sentences(dare, counts)
    elif counts:
        line = counts
    elif record.is_practice:
        line = say("This run is practice, and is not recorded.")
    notes = [
        Text(line, Type.LABEL, align=Align.CENTRE, id="rules"),
        Text(words.mistake_cost(record.mode), Type.LABEL, Ink.GOLD, Align.CENTRE, id="cost"),
    ]
    parts = [
        _title(run),
        Pop(
            number(count),
            110 if shape.is_snug else 230,
            Ink.ARCADE,
            ArcadeCue.COUNTED,
            is_news=True,
            id="countdown",
        ),
        Panel(notes, Space.HAIR, Space.MEDIUM),
    ]
    return Column(parts, justify=Align.CENTRE, grow=1)


def choice_view(run: Run, choose: Callable[[int], None]) -> Node:
    doors = [
        Button(
            kind_name(kind),
            face=Face.ARCADE,
            is_large=True,
            action=DIGITS[choice + 1],
            on_press=partial(choose, choice),
            is_default=choice == 0,
            id=f"choice/{choice + 1}",
        )
        for choice, kind in enumerate(run.kinds_to_choose_from)
    ]
    heading = Heading(say("Choose the next board"), align=Align.CENTRE)
    return Column([Panel([heading, *doors], is_news=True)], justify=Align.CENTRE, grow=1)


def pause_menu(scene: Scene, run: Run, resume: Callback, end_run: Callback) -> Node:
    """Q ends a run against the clock, which is short. It only puts a longer one down."""
    settings = scene.going_to(routes.Settings())
    leave = Button(say("Save and leave"), on_press=scene.back, id="leave")
    end = Button(say("End this run"), on_press=end_run, id="end")
    (end if run.rules.clock else leave).action = Action.QUIT
    buttons = [
        leave,
        Button(say("Settings"), action=Action.SETTINGS, on_press=settings, id="settings"),
        end,
    ]
    standing = dotted(words.points(run.record.score), words.boards(run.record.boards))
    return pause_view(_title(run), resume, buttons, standing, {Action.BACK: resume})


def ending_question(scene: Scene, run: Run, resume: Callback, end_run: Callback) -> Node:
    """Ask before ending the one Daily Rush that counts for its day."""
    score, day = number(run.record.score), run.record.day
    title = say("End today's run?")
    text = say(
        "This run counts. Today's score will be {score}, and any more runs today are practice.",
        score=score,
    )
    if day and day != scene.context.today:
        title = say("End this run?")
        text = say("The score for {date} will be {score}.", date=short_date(day), score=score)
    stay = Button(say("Resume"), action=Action.PAUSE, on_press=resume, id="resume")
    end = Button(say("End this run"), action=Action.QUIT, on_press=end_run, id="end/anyway")
    return _question("ending", run, title, text, stay, end)


def early_question(scene: Scene, run: Run, race: Callback) -> Node:
    """Ask before racing the Daily Rush of a day that has yet to come here."""
    assert run.record.day
    text = say(
        "These are the boards of {date}. If you play them now, that day's Daily Rush will be "
        "practice for you. Paste this challenge again on the day, and it counts.",
        date=short_date(run.record.day),
    )
    wait = Button(say("Wait for the day"), on_press=scene.back, id="wait")
    go = Button(say("Race now"), action=Action.GO, on_press=race, id="race/anyway")
    return _question("early", run, say("Race it early?"), text, wait, go)


def _question(id: str, run: Run, title: str, text: str, safe: Button, other: Button) -> Node:
    """The safe answer is the default, and Esc gives it too."""
    assert safe.on_press
    safe.face, safe.is_default = Face.MET, True
    parts = [
        Heading(title, Type.TITLE, align=Align.CENTRE),
        Text(text, align=Align.CENTRE, id=f"{id}/text"),
        button_grid([safe, other]),
    ]
    question = Panel(parts, is_news=True, id=id)
    return page(_title(run), [question], Width.DIALOG, Align.CENTRE, {Action.BACK: safe.on_press})
