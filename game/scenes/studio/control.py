"""This module turns the pointer, the keys and the pad into strokes on the easel."""

from functools import partial

from engine.rules.puzzle import Mark
from game.modes.studio.desk import Place, Tool
from game.modes.studio.gift import MOST_COLOURS
from game.scenes.common.scene import Scene
from game.scenes.studio.project import Project
from game.scenes.studio.toolbox import tool_name
from game.text.formats import dotted
from game.text.messages import say, translatable_as
from game.text.studio import colour_name
from game.ui.input.actions import PAINT_STEPS, STEPS, Action
from game.ui.studio.easel import Cursor, Easel
from game.ui.studio.viewport import Viewport
from game.ui.tree.node import Callback, Drag


class EaselControl:
    def __init__(self, scene: Scene, project: Project) -> None:
        self._scene, self._project, self._desk = scene, project, project.desk
        self.viewport = Viewport()

    def view(self) -> Easel:
        project, desk = self._project, self._desk
        appraisal = project.appraisal if project.is_appraised else None
        actions: dict[Action, Callback] = {
            **{action: partial(self._step, *step) for action, step in STEPS.items()},
            **{action: partial(self._paint_step, *step) for action, step in PAINT_STEPS.items()},
            Action.TAP: partial(self._press, desk.tool),
            Action.ERASE: partial(self._press, Tool.ERASER),
        }
        doubts, settling = appraisal.doubts if appraisal else (), project.settling or ()
        remarks = [
            say("in doubt") if desk.cell in doubts else "",
            say("a change here settles the board") if desk.cell in settling else "",
        ]
        cursor = Cursor(
            dotted(self._cell_name(), *filter(None, remarks)),
            on_press=self._tap,
            actions=actions,
            pad_legend=self._pad_legend(),
            is_default=True,
            keeps_focus=True,
            id="cursor",
        )
        boards, begin = project.boards, self._begin_stroke
        swap = self._scene.context.settings.swap_sides
        return Easel(
            desk, self.viewport, cursor, boards, doubts, settling, begin, swap, grow=1, id="easel"
        )

    def _pad_legend(self) -> dict[Action, str]:
        legend = {Action.TAP: tool_name(self._desk.tool), Action.ERASE: tool_name(Tool.ERASER)}
        return legend if self._desk.shows_shading else {**legend, Action.NEXT: say("Next colour")}

    def _cell_name(self) -> str:
        desk, (row, column) = self._desk, self._desk.cursor
        look, colour = say("Blank"), desk.drawing.colours[desk.cell]
        if desk.shows_shading and desk.drawing.shading[desk.cell] is Mark.SHADED:
            look = say(translatable_as("a cell is", "Shaded"))
        elif colour and not desk.shows_shading:
            look = colour_name(colour)
        return dotted(look, say("Row {row}, column {column}", row=row + 1, column=column + 1))

    def zooming(self, steps: int) -> Callback | None:
        """Return a function that zooms on the cursor, or None if the zoom can go no further."""

        def zoom() -> None:
            self.viewport.zoom(steps, self.viewport.rect_of(self._desk.cursor).center)
            self.viewport.bring_into_view(self._desk.cursor)

        self.viewport.resize(self._desk.drawing.height, self._desk.drawing.width)
        return zoom if self.viewport.can_zoom(steps) else None

    def lift(self) -> None:
        self._desk.lift()
        self._project.catch_up()

    def _press(self, tool: Tool) -> None:
        desk = self._desk
        if tool in (Tool.PENCIL, Tool.FILL) and not (
            desk.shows_shading or desk.has_room_for_colour
        ):
            why = say("A drawing can have at most {count} colours.", count=MOST_COLOURS)
            self._scene.context.complain(why)
        desk.press(tool)
        self._project.catch_up()

    def _tap(self) -> None:
        self._press(self._desk.tool)
        self.lift()

    def _go_to(self, place: Place) -> None:
        if place != self._desk.cursor:
            self._desk.go_to(*place)
            if self._desk.stroke:
                self._project.catch_up()

    def _step(self, down: int, across: int) -> None:
        row, column = self._desk.cursor
        self._go_to((row + down, column + across))
        self.viewport.bring_into_view(self._desk.cursor)

    def _paint_step(self, down: int, across: int) -> None:
        if not self._desk.stroke:
            self._press(self._desk.tool)
        self._step(down, across)

    def _begin_stroke(self, place: Place, erases: bool) -> Drag:
        self._desk.lift()
        self._go_to(place)
        self._scene.focus.reset()
        self._press(Tool.ERASER if erases else self._desk.tool)
        return Drag(lambda at: self._go_to(self.viewport.place_at(at)), self.lift)
