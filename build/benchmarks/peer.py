"""OR-Tools CP-SAT as the solver to beat. As a program, it solves a file of codes."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path

from ortools.sat.python import cp_model


def only_solution(rows: Sequence[int | None], cols: Sequence[int | None]) -> list[str] | None:
    model, solver = cp_model.CpModel(), cp_model.CpSolver()
    solver.parameters.num_workers = 1
    grid = [[model.new_bool_var("") for _ in cols] for _ in rows]
    for line, total in zip([*grid, *zip(*grid, strict=True)], [*rows, *cols], strict=True):
        if total is not None:
            model.add(cp_model.LinearExpr.weighted_sum(line, range(1, len(line) + 1)) == total)
    if solver.solve(model) != cp_model.OPTIMAL:
        return None
    picture = ["".join(".#"[solver.value(cell)] for cell in row) for row in grid]
    model.add_bool_or([~cell if solver.value(cell) else cell for row in grid for cell in row])
    return picture if solver.solve(model) == cp_model.INFEASIBLE else None


if __name__ == "__main__":
    for code in Path(sys.argv[1]).read_text().split():
        sums = ([*map(int, side[1:].split("."))] for side in code.split("-"))
        print(json.dumps({"code": code, "solution": only_solution(*sums)}))
