"""What stands in the board's place before a run, while it is paused, and before it is ended."""

from game.modes.arcade.ghost import Ghost
from game.modes.arcade.run import Run
from game.modes.arcade.survival import Survival
from game.scenes.board.pause import pause_view
from game.scenes.common import routes
from game.scenes.common.scene import Scene
from game.text import arcade as words
from game.text.formats import dotted, number, sentences
from game.text.messages import say
from game.ui.arcade.cues import ArcadeCue
from game.ui.arcade.figures import Pop
from game.ui.input.actions import Action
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


def countdown_view(shape: Shape, count: int, run: Run, ghost: Ghost | None) -> Node:
    record = run.record
    line = words.mode_rules(record.mode)
    counts = (
        say("This run counts for today, even if you end it early.") if record.is_the_days else ""
    )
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


def pause_menu(scene: Scene, run: Run, resume: Callback, give_up: Callback) -> Node:
    """Q ends a Rush. It only puts Survival down, since there is more to lose."""
    settings = scene.link(routes.Settings())
    buttons = [Button(say("Settings"), action=Action.SETTINGS, on_press=settings, id="settings")]
    end = Button(say("End this run"), on_press=give_up, id="end")
    if isinstance(run, Survival):
        leave = Button(say("Save and leave"), action=Action.QUIT, on_press=scene.back, id="leave")
        buttons.insert(0, leave)
    else:
        end.action = Action.QUIT
    standing = dotted(words.points(run.record.score), words.boards(run.record.boards))
    return pause_view(_title(run), resume, [*buttons, end], standing, {Action.BACK: resume})


def ending_question(run: Run, resume: Callback, give_up: Callback) -> Node:
    """A day has only one Daily Rush that counts."""
    text = say(
        "This run counts. Today's score will be {score}, and any more runs today are practice.",
        score=number(run.record.score),
    )
    buttons = [
        Button(
            say("Resume"),
            face=Face.MET,
            action=Action.PAUSE,
            on_press=resume,
            is_default=True,
            id="resume",
        ),
        Button(say("End this run"), action=Action.QUIT, on_press=give_up, id="end/anyway"),
    ]
    parts = [
        Heading(say("End today's run?"), Type.TITLE, align=Align.CENTRE),
        Text(text, align=Align.CENTRE, id="ending/text"),
        button_grid(buttons),
    ]
    question = Panel(parts, is_news=True, id="ending")
    return page(_title(run), [question], Width.DIALOG, Align.CENTRE, {Action.BACK: resume})
