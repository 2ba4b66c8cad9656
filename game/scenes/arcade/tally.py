"""After a run: beside its last board, the figures count up, then come the medal and place."""

from collections.abc import Callable
from functools import partial

from engine.rules.puzzle import Mark, cells_with
from game.modes.arcade.medals import Medal, medal_for, next_medal
from game.modes.arcade.run import Run, accuracy
from game.modes.expedition.trail import is_won
from game.play.position import Position
from game.progress.items.answers import answer_forms
from game.scenes.arcade import kit
from game.scenes.arcade.ambience import backdrop_of
from game.scenes.arcade.friends import name_entry, name_field, tally_with
from game.scenes.arcade.tables import PLACES, again_and_share, top_ten
from game.scenes.common.context import Context
from game.scenes.common.scene import Scene
from game.text.formats import dotted, number, stacked
from game.text.hints.slides import GhostMark, Slide
from game.text.messages import say
from game.text.modes import arcade as words
from game.ui.arcade.cues import ArcadeCue
from game.ui.arcade.figures import CountUp
from game.ui.arcade.medals import DROP_SECONDS, MedalImage
from game.ui.audio.sounds import Sound
from game.ui.board.board import Board
from game.ui.board.state import BoardState
from game.ui.effects.particles import FESTIVE, Sparks, launch_fireworks
from game.ui.paint.backdrops import Backdrop
from game.ui.paint.metrics import Align, Shape, Space, Width
from game.ui.paint.theme import Ink
from game.ui.tree.boxes import Box, Column, Grid, Row, centred
from game.ui.tree.node import Node
from game.ui.tree.scroll import Scroll
from game.ui.widgets.buttons import Button
from game.ui.widgets.pages import header
from game.ui.widgets.panels import Appearing, Panel
from game.ui.widgets.text import Heading, Text, Type, note

# When each thing comes, in seconds.
_FIRST, _EACH, _SCORE, _SCORE_SECONDS, _MEDAL, _PLACE = 0.2, 0.3, 1.1, 0.8, 2.0, 2.5
_CLICK_SECONDS = 0.06
_DEAF_SECONDS = 0.4  # a tap meant for the board must not start another run


class TallyScene(Scene):
    def __init__(self, context: Context, run: Run) -> None:
        super().__init__(context)
        self._run, self._record, self._rival = run, run.record, run.rival
        self._medal = medal_for(run.record.score, run.record.mode)
        self._top_ten = context.progress.top_ten(run.record.mode, run.record.variant)
        self._name = name_entry(context)
        # Another version of this run may hold its place, with a better score.
        ranked = [(other.id, other.score) for other in self._top_ten]
        own = (run.record.id, run.record.score)
        self._place = ranked.index(own) + 1 if own in ranked else None
        self._is_best = self._place == 1 and self._medal is not None
        self.deaf_until = context.now + _DEAF_SECONDS
        self._shows_answer = False
        if not self._is_answer_wanted_elsewhere():
            self._show_answer()
        self._celebrate()

    @property
    def title(self) -> str:
        return words.run_title(self._record)

    @property
    def backdrop(self) -> Backdrop:
        heat = 1 + min(self._medal or 0, Medal.PLATINUM)
        return backdrop_of(self._run, self.context.settings.theme, heat)

    def _is_answer_wanted_elsewhere(self) -> bool:
        """Tell whether the last board is still to be solved in another run, or as a puzzle."""
        progress, run, record = self.context.progress, self._run, self._record
        if run.attempt.is_solved:
            return False
        others = (state.record for _, state in progress.runs_under_way())
        copies = progress.boards_solved_by(answer_forms(run.solution, run.attempt.puzzle.width))
        return any(not board.win for _, board in copies) or any(
            (other.mode, other.seed) == (record.mode, record.seed) and other.boards <= record.boards
            for other in others
        )

    def _show_answer(self) -> None:
        self._shows_answer = True
        self.context.saves.note_answers_shown([(self._run.attempt.puzzle, self._run.solution)])

    def _celebrate(self) -> None:
        play, after = self.context.speaker.play, self.tasks.after
        self.motion.begin(ArcadeCue.TALLY)
        counted = 0 if self.motion.is_reduced else _MEDAL
        clicks = int((_SCORE + _SCORE_SECONDS - _FIRST) / _CLICK_SECONDS) if counted else 0
        for click in range(clicks if self._record.score else 0):
            after(_FIRST + click * _CLICK_SECONDS, partial(play, Sound.TALLY, 10 * click // clicks))
        if self._medal:
            after(counted + DROP_SECONDS / 2, partial(play, Sound.MEDAL))
            self.effects.add(Sparks("medal", FESTIVE, 28, 90, 0.9), _MEDAL + DROP_SECONDS / 2)
        if self._is_best:
            after(counted + _PLACE - _MEDAL, partial(play, Sound.NEW_BEST))
            launch_fireworks(self.effects, 8, _MEDAL)

    def view(self, shape: Shape) -> Node:
        result, board, table = self._result(shape), self._last_board(), self._table()
        if shape.is_wide:
            table.width, result.width, board.grow = Width.CARD - Space.WIDE, Width.DIALOG, 1
            body: Node = centred(
                Row([table, result, board], align=Align.STRETCH), shape.height * 1.7
            )
        elif shape.is_tall:
            table.grow = board.grow = 1
            body = Column([result, Row([table, board], align=Align.STRETCH, grow=1)], grow=1)
        else:
            result.grow = board.grow = 1
            body = Column([Row([result, board], align=Align.STRETCH), table])
        scroll = Scroll(Column([body], justify=Align.CENTRE), grow=1, id="page/scroll")
        parts = [header(self.title, "", self.back), scroll, self._buttons()]
        return Column(parts, pad=Space.LARGE)

    def _buttons(self) -> Node:
        buttons = again_and_share(self, self._record, was_race=bool(self._rival))
        for button in buttons:
            button.is_large = True
        return centred(Grid(buttons, across=len(buttons)), Width.DIALOG)

    def _result(self, shape: Shape) -> Box:
        record, rules = self._record, self._run.rules
        second = _counted(1, "mistakes", say("Mistakes"), record.mistakes)
        if rules.has_combo:
            name = say("Best combo")
            second = _counted(1, "best_combo", name, record.best_combo, words.combo_name)
        figures = [
            _counted(0, "boards", say("Boards"), record.boards),
            second,
            _counted(2, "accuracy", say("Accuracy"), accuracy(record), words.percentage),
        ]
        score = CountUp(
            words.result_figure(record),
            96,
            total=round(record.seconds) if rules.stopwatch else record.score,
            written=words.split_time if rules.stopwatch else number,
            delay=_SCORE,
            seconds=_SCORE_SECONDS,
            shines=True,
            id="score",
        )
        place = Heading(
            self._standing(), Type.TITLE, Ink.GOLD if self._is_best else Ink.TEXT, Align.CENTRE
        )
        place.id = "place"
        race = words.race_result(record, self._rival) if self._rival else ""
        outcome = [
            place,
            Text(race, Type.LABEL, Ink.ARCADE, Align.CENTRE, id="race") if race else None,
            tally_with(self.context, self._rival.name) if self._rival else None,
        ]
        parts = [
            Grid(figures, Space.HAIR, across=len(figures)),
            score,
            self._charms(),
            self._award(shape),
            Appearing([Column(outcome, Space.HAIR)], cue=ArcadeCue.TALLY, delay=_PLACE),
        ]
        return Panel(
            parts,
            Space.SMALL if shape.is_snug else Space.LARGE,
            edge=Ink.ARCADE,
            justify=Align.CENTRE,
            is_news=True,
            id="result",
        )

    def _charms(self) -> Node | None:
        emblems = [kit.carried_emblem(carried, 48) for carried in self._run.kit.charms]
        return Row(emblems, Space.HAIR, justify=Align.CENTRE) if emblems else None

    def _standing(self) -> str:
        won = say("You made it through!") if self._run.rules.depth and is_won(self._record) else ""
        if self._is_best:
            return stacked(dotted(won, say("A new best!")))
        if self._place:
            place = say("Number {place} in your top ten", place=number(self._place))
            return stacked(dotted(won, place))
        if self._record.is_practice:
            return say("Practice")
        return say("Not in your top ten") if self._record.boards else say("No board solved")

    def _award(self, shape: Shape) -> Node:
        score, mode, medal = self._record.score, self._record.mode, self._medal
        name = words.medal_name(medal) if medal else say("No medal")
        units = 84 if shape.is_snug else 150
        picture = MedalImage(medal or Medal.BRONZE, name, units, bool(medal), _MEDAL, id="medal")
        lines: list[Node] = [Heading(name, align=Align.CENTRE, id="medal/name")]
        if coming := next_medal(score, mode):
            short = words.short_of(coming, self._record)
            lines.append(note(short, Align.CENTRE, id="medal/next"))
        caption = Appearing(
            [Column(lines, Space.NONE)], cue=ArcadeCue.TALLY, delay=_MEDAL + DROP_SECONDS
        )
        if shape.is_snug:
            return Row([picture, Column([caption], grow=1)], Space.HAIR)
        return Column([Row([picture], justify=Align.CENTRE), caption], Space.SMALL)

    def _table(self) -> Box:
        lit_id = self._record.id if self._place else ""
        table = top_ten(self._record.mode, self._top_ten, PLACES, 1, lit_id, _PLACE)
        return Panel([Heading(say("Top ten")), table, name_field(self._name)], id="top_ten")

    def _last_board(self) -> Box:
        run = self._run
        if not self._shows_answer:
            why = say("You have this board to solve elsewhere. Its answer would count as a hint.")
            show = Button(say("Show the answer"), on_press=self._show_answer, id="show_answer")
            parts = [Heading(say("Your last board")), note(why, id="withheld"), show]
            return Panel(parts, id="last_board")
        shaded = tuple(m if m is Mark.SHADED else Mark.OPEN for m in run.attempt.marks)
        unfound = [cell for cell in cells_with(run.solution, Mark.SHADED) if not shaded[cell]]
        ghosts = dict.fromkeys(unfound, GhostMark(Mark.SHADED))
        slide = Slide("", ghosts=ghosts, wrong=tuple(run.wrong_shades), marks=run.solution)
        state = BoardState(
            run.attempt.puzzle,
            Position.of(shaded),
            self.context.settings,
            slide,
            bare_sums=run.bare_sums,
        )
        title = say("The board that beat you") if unfound else say("Your last board")
        left = Text(words.cells_left(len(unfound)), Type.NOTE, Ink.CURSOR, id="unfound")
        return Panel([Heading(title), Board(state), left if unfound else None], id="last_board")


def _counted(
    turn: int, id: str, name: str, total: int | None, written: Callable[[int], str] = number
) -> Node:
    text, delay = "–" if total is None else written(total), _FIRST + turn * _EACH
    figure = CountUp(
        text, 42, total=total or 0, written=written, delay=delay, seconds=_EACH * 0.8, id=id
    )
    caption = Text(name, Type.TAG, Ink.QUIET, Align.CENTRE, wraps=False)
    return Column([figure, caption], Space.NONE, spoken=dotted(name, text))
