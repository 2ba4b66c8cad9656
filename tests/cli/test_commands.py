"""The command line, in process where that shows enough and as a real process where it does not."""

import json
import os
import signal
import subprocess
import sys

import pytest
from pypdf import PdfReader

from conftest import HARD, ROOT, SEVERAL
from game import VERSION
from game.cli.main import status_of

PROGRAM = [sys.executable, "-m", "game"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals, pipes or a terminal")


def objects(out):
    return [json.loads(line) for line in out.splitlines()]


def test_solve_as_json(run):
    status, out, _ = run("solve", HARD, "--json")
    (puzzle,) = objects(out)
    assert status == 0 and puzzle.pop("effort") > 0
    assert puzzle == {
        "code": HARD,
        "rows": [6, 10, 10, 8, 5],
        "cols": [7, 6, 10, 6, 8],
        "status": "unique",
        "solution": ["###..", "####.", ".##.#", "#.##.", "....#"],
        "difficulty": "hard",
        "ladder": "hard",
        "rating_basis": "technique_ladder",
    }


def test_steps_are_the_same_sentences_as_text_and_as_json(run):
    (puzzle,), text = (
        objects(run("solve", HARD, "--json", "--steps")[1]),
        run("solve", HARD, "--steps")[1],
    )
    assert sum(len(step["shade"] + step["empty"]) for step in puzzle["steps"]) == 25
    assert all(step["text"] in text for step in puzzle["steps"])


@pytest.mark.parametrize("language", ["en", "ja"])
def test_json_is_spaced_and_escaped_in_the_usual_way(run, language):
    out = run("solve", HARD, SEVERAL, "--json", "--steps", "--lang", language)[1]
    assert out.splitlines() == [json.dumps(each) for each in objects(out)]


def test_swap_and_no_rating(run):
    (puzzle,) = objects(run("solve", HARD, "--swap", "--no-rating", "--json")[1])
    assert (puzzle["rows"], puzzle["solution"][0], puzzle["difficulty"]) == (
        [7, 6, 10, 6, 8],
        "##.#.",
        None,
    )


def test_a_puzzle_with_no_single_solution_exits_1_and_the_rest_are_still_solved(run):
    status, out, _ = run("solve", SEVERAL, "r1.1-c0.0", HARD, "--json")
    found = [
        (puzzle["status"], bool(puzzle["solution"]), "reason" in puzzle) for puzzle in objects(out)
    ]
    assert (status, found) == (
        1,
        [("multiple", False, True), ("none", False, True), ("unique", True, False)],
    )


def test_a_spent_budget_is_unknown(run, monkeypatch):
    monkeypatch.setattr("game.cli.puzzles.SEARCH_SECONDS", -1)
    status, out, _ = run("solve", HARD, "--json")
    assert (status, objects(out)[0]["status"]) == (1, "unknown")


def test_the_sample_inputs(run, published):
    for name, expected in json.loads((published / "expected.json").read_text()).items():
        status, out, err = run("solve", published / "inputs" / name, "--json")
        if status == 2 and expected.get("may_refuse"):
            continue
        assert expected.get("notice", "") in err, name
        pairs = zip(objects(out), expected["puzzles"], strict=True)
        assert [{key: got[key] for key in wanted} for got, wanted in pairs] == expected[
            "puzzles"
        ], name
        assert status == expected["exit"] and (status < 2 or "Line " in err), name


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_notepads_and_powershells_encodings(run, tmp_path, encoding):
    path = tmp_path / "puzzle.txt"
    path.write_bytes("Café no. 5\r\nRows: 6 10 10 8 5\r\nColumns: 7 6 10 6 8\r\n".encode(encoding))
    assert objects(run("solve", path, "--json")[1])[0]["code"] == HARD


@pytest.mark.parametrize("flags", [[], ["--json"], ["--steps"], ["--json", "--steps"]])
@pytest.mark.parametrize(
    "command",
    [
        "generate --size 6 --missing-sums --seed 1 --count 3",
        "generate --size 7 --difficulty expert --seed 1",
        "daily --date 2028-02-29",
    ],
)
def test_listed_puzzles_pipe_into_solve(run, command, flags):
    listed = objects(run(*command.split(), "--json")[1])
    status, out, err = run("solve", "-", "--json", stdin=run(*command.split(), *flags)[1])
    assert (status, err) == (0, "")
    assert objects(out) == [
        {key: value for key, value in each.items() if key != "date"} for each in listed
    ]
    assert len({each["code"] for each in listed}) == len(listed) > 0


def test_levels_come_in_pack_order(run):
    levels = objects(run("levels", "--json")[1])
    assert [level["level"] for level in levels] == [*range(1, 31)] * 31
    names = [levels[place]["pack"] for place in (0, 749, 750, -1)]
    assert names == ["5×5 Easy", "12×12 Giant", "Twists (Shuffled)", "Twists (Minus)"]


def test_stats_with_no_games(run):
    assert objects(run("stats", "--json")[1])[0]["solved"] == 0
    assert run("stats")[1].split()[:2] == ["Solved", "0"]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("dance", "invalid choice"),
        ("generate", "--size"),
        ("generate --size 4 --difficulty hard", "There is no 4×4 Hard. Sizes on offer"),
        ("generate --size 40", "There is no 40×40"),
        ("generate --size 5 --count 0", "not a number from 1"),
        ("daily --date 2027-02-29", "YYYY-MM-DD"),
        ("solve r6.1O-c7.6", '"1O" is not a sum'),
        ("solve nothing.txt", "neither a file nor a puzzle code"),
        ("solve .", "folder"),
        ("solve -", "standard input: There is nothing to read"),
        (f"solve {HARD} r1.2.3", "has no -c"),
        (f"play {HARD} --daily easy", "not both"),
        (f"print {HARD} --output no/such/folder.pdf", "cannot be written"),
        ("restore nothing", "cannot be read"),
    ],
)
def test_bad_usage_is_one_line_and_status_2(run, command, cause):
    status, out, err = run(*command.split())
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err


@pytest.mark.parametrize(
    ("per_page", "paper", "width"),
    [(1, "a4", 595), (2, "letter", 612), (4, "a4", 595), (6, "letter", 612)],
)
def test_print_makes_a_vector_pdf(run, tmp_path, per_page, paper, width):
    path, puzzles = (
        tmp_path / "set.pdf",
        run("generate", "--size", 12, "--count", 6, "--seed", 1, "--json")[1],
    )
    assert (
        run(
            "print",
            "-",
            "--output",
            path,
            "--per-page",
            per_page,
            "--paper",
            paper,
            "--solutions",
            stdin=puzzles,
        )[0]
        == 0
    )
    pages = PdfReader(path).pages
    text = "".join(page.extract_text() for page in pages)
    assert len(pages) == 2 * -(-6 // per_page) and round(pages[0].mediabox.width) == width
    assert all(text.count(puzzle["code"]) == 2 for puzzle in objects(puzzles))
    assert "12×12 Easy" in text and "Shade cells" in text and not any(page.images for page in pages)


@pytest.mark.parametrize("command", [f"print {HARD} --output", "backup"])
def test_a_file_is_replaced_only_by_force(run, tmp_path, command):
    path = tmp_path / "precious"
    path.write_text("mine")
    status, _, err = run(*command.split(), path)
    assert (status, path.read_text()) == (2, "mine") and "already exists" in err
    assert run(*command.split(), path, "--force")[0] == 0 and path.read_bytes() != b"mine"


def test_unreadable_standard_input_is_not_blamed_on_the_output(tmp_path):
    with (tmp_path / "log").open("w") as only_for_writing:
        done = subprocess.run(
            [*PROGRAM, "solve", "-"], cwd=ROOT, stdin=only_for_writing, capture_output=True
        )
    assert done.returncode == 2 and b"standard input: " in done.stderr


def test_version_and_help():
    def output(flag):
        return subprocess.run(
            [*PROGRAM, flag], cwd=ROOT, capture_output=True, text=True, check=True
        ).stdout

    assert output("--version") == f"kakurasu {VERSION}\n" and "examples:" in output("--help")


def test_solving_imports_no_pygame():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "game", "solve", HARD],
        cwd=ROOT,
        capture_output=True,
    )
    assert b"engine.rules.solve" in done.stderr and b"pygame" not in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="the other systems always have a display")
def test_no_display_is_one_line():
    bare = {
        name: value
        for name, value in os.environ.items()
        if "DISPLAY" not in name and name != "SDL_VIDEODRIVER"
    }
    done = subprocess.run(
        PROGRAM,
        cwd=ROOT,
        env=bare | {"XDG_RUNTIME_DIR": ""},
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (done.returncode, done.stderr.count("\n")) == (2, 1) and "needs a display" in done.stderr


@posix_only
@pytest.mark.parametrize("ending", ["closed pipe", "Ctrl+C"])
def test_being_cut_short_is_quiet(ending):
    command = [*PROGRAM, "generate", "--size", "6", "--count", "99999"]
    with subprocess.Popen(
        command,
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(
            signal.SIGINT, signal.SIG_DFL
        ),  # a background shell ignores it
    ) as process:
        process.stdout.readline()
        process.stdout.close() if ending == "closed pipe" else process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == (
            b"",
            141 if ending == "closed pipe" else 130,
        )


def test_long_work_shows_progress_on_a_terminal_only(run, monkeypatch):
    ticks = iter(range(10_000))
    monkeypatch.setattr("game.cli.output.time.monotonic", lambda: next(ticks))
    assert run("generate", "--size", 5, "--count", 3)[2] == ""
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    assert "2 of 3" in run("generate", "--size", 5, "--count", 3)[2]


def test_a_file_dropped_on_a_program_with_no_console_reports_in_a_box(monkeypatch, tmp_path):
    boxes, path = [], tmp_path / "letter.txt"
    path.write_text("Dear diary")
    monkeypatch.setattr("pygame.display.message_box", lambda _, text, kind: boxes.append(text))
    monkeypatch.setattr("sys.stderr", None)
    monkeypatch.setattr("game.cli.main.sys.platform", "win32")
    assert status_of([str(path)]) == 2 and "No puzzle was found" in boxes[0]


def test_an_unexpected_error_is_logged_and_not_shown(run, monkeypatch, tmp_path):
    monkeypatch.setattr("game.cli.puzzles.as_text", None)
    status, _, err = run("solve", HARD)
    log = tmp_path / "data" / "kakurasu-errors.log"
    assert (
        (status, err.count("\n")) == (2, 1) and str(log) in err and "TypeError" in log.read_text()
    )
