"""What stands in the board's place before a run, between boards, in a pause and to ask."""

from game.modes.arcade.ghost import Ghost
from game.modes.arcade.run import Run
from game.modes.arcade.starts import open_variants
from game.scenes.arcade import kit
from game.scenes.board.pause import pause_view
from game.scenes.common import routes
from game.scenes.common.scene import Scene
from game.text.formats import dotted, number, sentences, short_date
from game.text.messages import say
from game.text.modes import arcade as words
from game.text.modes.expedition import depth_name
from game.ui.arcade.cues import ArcadeCue
from game.ui.arcade.figures import Pop
from game.ui.input.actions import Action
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Shape, Space, Width
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Column
from game.ui.tree.node import Callback, Node
from game.ui.widgets.buttons import Button, action_button, main_button
from game.ui.widgets.graphics import PrizeIcon, Size
from game.ui.widgets.pages import page
from game.ui.widgets.panels import Panel, button_grid, question
from game.ui.widgets.text import Heading, Text, Type


def is_short(run: Run) -> bool:
    """Tell whether this is a run of a few minutes, which a player drops as lightly as begins."""
    return not (run.rules.lives or run.rules.depth)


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
        line = sentences(words.dare(ghost, run.rules), counts)
    elif counts:
        line = counts
    elif record.is_practice:
        line = say("This run is practice, and is not recorded.")
    notes = [
        Text(line, Type.LABEL, align=Align.CENTRE, id="rules"),
        Text(words.mistake_cost(run.rules), Type.LABEL, Ink.GOLD, Align.CENTRE, id="cost"),
    ]
    units = 110 if shape.is_snug else 230
    figure = Pop(number(count), units, Ink.ARCADE, ArcadeCue.COUNTED, is_news=True, id="countdown")
    parts = [_title(run), figure, Panel(notes, Space.HAIR, Space.MEDIUM)]
    return Column(parts, justify=Align.CENTRE, grow=1)


def victory_view(scene: Scene, run: Run, go_on: Callback, end_run: Callback) -> Node:
    """Celebrate an Expedition's twelfth board, and ask whether to go on without end."""
    deeper = run.record.variant + 1
    is_open = deeper in open_variants(run.record.mode, scene.context.progress)
    opened = say("{depth} is open.", depth=depth_name(deeper)) if is_open else ""
    offer = say("Go on for as long as your lantern lasts, or end the run here.")
    buttons = [
        main_button(say("Go on"), go_on, Glyph.PLAY, Face.ARCADE, id="go_on"),
        action_button(say("End this run"), Action.QUIT, end_run, id="end"),
    ]
    parts = [
        PrizeIcon(Glyph.TROPHY, True, cue=ArcadeCue.TALLY, size=Size.POSTER),
        Heading(say("You made it through!"), Type.FIGURE, Ink.GOLD, Align.CENTRE),
        Text(words.points(run.record.score), Type.TITLE, align=Align.CENTRE),
        Text(sentences(opened, offer), align=Align.CENTRE, id="victory/text"),
        button_grid(buttons),
    ]
    panel = Panel(parts, pad=Space.WIDE, edge=Ink.GOLD, is_news=True, id="victory")
    return page(_title(run), [panel], Width.DIALOG, Align.CENTRE, {Action.BACK: go_on})


def pause_menu(
    scene: Scene, run: Run, resume: Callback, end_run: Callback, restart: Button | None
) -> Node:
    """Q ends a short run. It only puts a longer one down."""
    settings = scene.going_to(routes.Settings())
    leave = Button(say("Save and leave"), on_press=scene.back, id="leave")
    end = Button(say("End this run"), on_press=end_run, id="end")
    (end if is_short(run) else leave).action = Action.QUIT
    buttons = [
        leave,
        action_button(say("Settings"), Action.SETTINGS, settings),
        restart,
        end,
    ]
    standing = dotted(words.result_so_far(run.record), words.boards(run.record.boards))
    return pause_view(
        _title(run), resume, buttons, standing, {Action.BACK: resume}, kit.charm_list(run)
    )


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
    stay = action_button(say("Resume"), Action.PAUSE, resume, id="resume")
    end = action_button(say("End this run"), Action.QUIT, end_run, id="end/anyway")
    asking = question("ending", title, text, stay, end)
    return page(_title(run), [asking], Width.DIALOG, Align.CENTRE)


def early_question(scene: Scene, run: Run, race: Callback) -> Node:
    """Ask before racing the Daily Rush of a day that has yet to come here."""
    assert run.record.day
    text = say(
        "These are the boards of {date}. If you play them now, that day's Daily Rush will be "
        "practice for you. Paste this challenge again on the day, and it counts.",
        date=short_date(run.record.day),
    )
    wait = Button(say("Wait for the day"), on_press=scene.back, id="wait")
    go = action_button(say("Race now"), Action.GO, race, id="race/anyway")
    asking = question("early", say("Race it early?"), text, wait, go)
    return page(_title(run), [asking], Width.DIALOG, Align.CENTRE)
