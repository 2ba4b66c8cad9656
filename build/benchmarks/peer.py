"""OR-Tools CP-SAT as the solver to beat. As a program, it solves a file of codes or JSON lines."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path

from ortools.sat.python import cp_model

Sums = Sequence[int | None]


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


def only_solution(rows: Sums, cols: Sums) -> list[str] | None:
    """By one search, which stops at a second solution."""
    model, solver = cp_model.CpModel(), cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    grid = [[model.new_bool_var("") for _ in cols] for _ in rows]
    for line, total in zip([*grid, *zip(*grid, strict=True)], [*rows, *cols], strict=True):
        if total is not None:
            model.add(cp_model.LinearExpr.weighted_sum(line, range(1, len(line) + 1)) == total)
    solver.solve(model, found := _FirstTwo(len(rows), len(cols)))
    return found.pictures[0] if len(found.pictures) == 1 else None


def _sums_in(line: str) -> tuple[Sums, Sums]:
    if line.startswith("{"):
        entry = json.loads(line)
        return entry["rows"], entry["cols"]
    rows, cols = ([*map(int, side[1:].split("."))] for side in line.split("-"))
    return rows, cols


if __name__ == "__main__":
    for line in Path(sys.argv[1]).read_text().splitlines():
        print(json.dumps({"solution": only_solution(*_sums_in(line))}))
