"""OR-Tools CP-SAT is the solver to beat. As a program, it solves a file of codes or JSON lines."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path

from ortools.sat.python import cp_model

Sums = Sequence[int | None]
Ruler = Sequence[int]


class _FirstTwo(cp_model.CpSolverSolutionCallback):  # type: ignore[misc]  # it has no stubs
    def __init__(self, height: int, width: int) -> None:
        super().__init__()
        self._starts, self._width = range(0, height * width, width), width
        self.pictures: list[list[str]] = []

    def on_solution_callback(self) -> None:
        signs = "".join([".#"[value] for value in self.response_proto.solution])
        self.pictures.append([signs[start : start + self._width] for start in self._starts])
        if len(self.pictures) == 2:
            self.stop_search()


def only_solution(rows: Sums, cols: Sums, across: Ruler = (), down: Ruler = ()) -> list[str] | None:
    """Find the solution and prove it the only one, by one search that stops at a second."""
    model, solver = cp_model.CpModel(), cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    grid = [[model.new_bool_var("") for _ in cols] for _ in rows]
    for lines, sums, ruler in ((grid, rows, across), (zip(*grid, strict=True), cols, down)):
        for line, total in zip(lines, sums, strict=True):
            if total is not None:
                weights = ruler or range(1, len(line) + 1)
                model.add(cp_model.LinearExpr.weighted_sum(line, weights) == total)
    solver.solve(model, found := _FirstTwo(len(rows), len(cols)))
    return found.pictures[0] if len(found.pictures) == 1 else None


def _numbers_in(line: str) -> list[list[int]]:
    """Read the row sums and column sums, and then a twist's two rulers."""
    if line.startswith("{"):
        entry = json.loads(line)
        return [entry[name] for name in ("rows", "cols", "across", "down") if name in entry]
    return [[*map(int, part[1:].replace("m", "-").split("."))] for part in line.split("-")]


if __name__ == "__main__":
    for line in Path(sys.argv[1]).read_text().splitlines():
        print(json.dumps({"solution": only_solution(*_numbers_in(line))}))
