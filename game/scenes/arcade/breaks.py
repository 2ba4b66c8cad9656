"""What stands in the board's place before a run, and while it is paused."""

from game.modes.arcade.ghost import Ghost
from game.modes.arcade.run import Run
from game.modes.arcade.survival import Survival
from game.scenes.board.pause import pause_view
from game.scenes.common import routes
from game.scenes.common.scene import Scene
from game.text import arcade as words
from game.text.formats import dotted, number
from game.text.messages import say
from game.ui.arcade.cues import Cue
from game.ui.arcade.figures import Pop
from game.ui.input.actions import Action
from game.ui.paint.metrics import Align
from game.ui.paint.theme import Ink
from game.ui.tree.boxes import Column
from game.ui.tree.node import Callback, Node
from game.ui.widgets.buttons import Button
from game.ui.widgets.text import Heading, Text, Type


def _title(run: Run) -> Node:
    return Heading(words.run_title(run.record), Type.FIGURE, align=Align.CENTRE, id="title")


def countdown_view(count: int, run: Run, ghost: Ghost | None) -> Node:
    line = words.mode_rules(run.record.mode)
    if ghost and ghost.is_friend:
        line = say("Your friend made {points}. Beat that!", points=words.points(ghost.score))
    elif run.record.is_practice:
        line = say("This run is practice, and is not recorded.")
    parts = [
        _title(run),
        Pop(number(count), 230, Ink.ARCADE, Cue.COUNTED, is_news=True, id="countdown"),
        Text(line, Type.HEADING, align=Align.CENTRE, id="rules"),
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
