"""A class's sheets and its mural are printed through the window, and a key by the command."""

import re
from itertools import combinations, pairwise
from unittest.mock import patch

import pygame
import pytest
from pypdf import PdfReader

from conftest import HARD
from engine.formats.notation import code_of
from engine.generation.kinds import Kind, offered_kinds
from engine.generation.rng import Rng
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Mark, Puzzle
from engine.rules.rulers import TWISTS, Twist
from engine.rules.solve import count_solutions
from gallery_murals import large_gift
from game.modes.classroom.class_mural import Shade, class_areas, class_mural, shadings_of
from game.modes.classroom.class_sheets import PUPILS, class_sheets, rising_kinds
from game.modes.journey.murals import murals
from game.modes.studio.drawing import BLANK
from game.progress.items.answers import answer_id
from game.progress.items.work import SavedDrawing
from game.progress.languages import LANGUAGES
from game.scenes.common import routes
from game.system.paper.pupil_page import EXAMPLE_RULERS, EXAMPLE_SHADING
from game.ui.widgets.paper import Paper

CODE = re.compile(r"r[\d.x]+-c[\d.x]+")
GARDEN = murals()[0].picture


def printed(game, stem):
    names = (f"kakurasu-{stem}.pdf", f"kakurasu-{stem}-key.pdf")
    return [PdfReader(game.context.documents / name) for name in names]


def rectangles(page):
    """List the width and the height of each rectangle on a page."""
    drawn = (numbers for numbers, verb in page.get_contents().operations if verb == b"re")
    return [(abs(float(width)), abs(float(height))) for _, _, width, height in drawn]


def is_hinted(game, picture):
    ids = (answer_id(picture.shading_of(piece), piece.puzzle.width) for piece in picture.pieces)
    return all(map(game.progress.answer_shown, ids))


def test_forty_pupils_get_their_own_sheets_and_a_short_key(launch):
    game, title = launch(routes.Print()), "../4B) <b>{x}\\"
    game.click("what/class_sheets", *["pupils/more"] * 16, "example", "sheet_title")
    game.type(title)
    game.click("go")
    sheets, key = printed(game, "class-sheets")
    texts = [page.extract_text() for page in sheets.pages]
    codes = {*CODE.findall(" ".join(texts))}
    assert len(texts) == 40 and len(codes) == 120 + 1  # The example has a code too.
    assert all(word in text for text in texts for word in (title, "Name", "Date", "An example"))
    assert sheets.metadata.title == title and len(key.pages) <= 4
    numbers = [f"{sheet}.{place}" for sheet in PUPILS for place in (1, 2, 3)]
    for pages in (texts, [page.extract_text() for page in key.pages]):
        assert re.findall(r"(?<!\S)\d+\.\d(?!\S)", "\n".join(pages)) == numbers
    assert "kakurasu-class-sheets-key.pdf" in game.text("file/key")


@pytest.mark.parametrize("hardest", [Kind(6, Tier.EASY), Kind(6, Tier.MEDIUM, twist=Twist.MINUS)])
def test_each_sheet_rises_in_effort_to_the_kind_that_was_chosen(hardest):
    for sheet in class_sheets(hardest, 3, 20, Rng(1)):
        assert all(one.rating.effort < other.rating.effort for one, other in pairwise(sheet))
        assert {made.puzzle.twist for made in sheet} == {hardest.twist}
        assert (sheet[-1].puzzle.width, sheet[-1].rating.difficulty) == hardest[:2]


def test_every_kind_has_a_climb_that_ends_at_it():
    kinds = (kind for twist in (Twist.CLASSIC, *TWISTS) for kind in offered_kinds(twist))
    for kind in filter(lambda kind: kind.tier, kinds):
        climb = rising_kinds(kind, 4)
        assert climb[-1] == kind and climb[0].tier is Tier.EASY
        assert all(a.size <= b.size and a.tier <= b.tier for a, b in pairwise(climb))


@pytest.mark.parametrize("twist", [Twist.CLASSIC, *TWISTS])
def test_each_row_of_the_worked_example_has_only_one_way(twist):
    ruler = EXAMPLE_RULERS[twist]
    totals = [sum(way) for count in range(4) for way in combinations(ruler, count)]
    rows = Puzzle.from_shading(EXAMPLE_SHADING, 3, ruler, ruler).rows
    assert [totals.count(total) for total in rows] == [1, 1, 1]


def test_a_mural_is_cut_into_a_board_for_each_pupil_with_at_most_one_to_spare():
    for pupils in range(9, 41):
        areas = class_areas(GARDEN.shading, GARDEN.width, pupils)
        boards = [[GARDEN.shading[cell] for cell in area.cells(GARDEN.width)] for area in areas]
        assert sum(len(set(marks)) > 1 for marks in boards) - pupils in (0, 1)


def test_the_solved_boards_fit_together_into_the_picture():
    picture = class_mural(GARDEN.shading, GARDEN.width, 23, Tier.EASY)
    laid = {}
    for piece in picture.pieces:
        laid |= zip(picture.cells_of(piece), count_solutions(piece.puzzle).solution, strict=True)
    assert laid == dict(enumerate(GARDEN.shading))


def test_a_class_mural_has_one_size_of_cell_and_says_where_each_board_goes(launch):
    game = launch(routes.Print())
    game.click("what/class_mural", "pupils/less", "go")
    sheets, key = printed(game, "class-mural")
    pieces = class_mural(GARDEN.shading, GARDEN.width, 23, Tier.EASY).pieces
    cells, places = set(), set()
    for page, piece in zip(sheets.pages, pieces, strict=True):
        cells.add(round(rectangles(page)[-1][0] / piece.puzzle.width, 2))
        places.add(re.search(r"row \d+ from the top, in place \d+", page.extract_text())[0])
        assert code_of(piece.puzzle) in page.extract_text()
    assert len(cells) == 1 and len(places) == 23 and is_hinted(game, GARDEN)
    assert len(rectangles(key.pages[0])) == GARDEN.shading.count(Mark.SHADED) + 1 + 23


def test_a_wrapped_gift_is_shown_only_after_a_warning_and_then_counts_as_a_hint(home):
    gift = large_gift(24, 16)
    home.go(routes.Gifts([gift]))
    home.go(routes.Print())
    home.click("what/class_mural", "origin/gifts")
    assert home.has("secret") and not home.has("preview") and not is_hinted(home, gift.picture)
    home.click("show")
    assert home.has("preview") and is_hinted(home, gift.picture)
    assert gift.title not in home.text("picture/name")
    assert next(iter(shadings_of(gift.picture))) is Shade.DARK
    home.click("origin/murals")
    assert home.has("secret")


def test_a_small_drawing_says_that_pupils_must_share_and_prints_its_plain_boards_too(home):
    drawing = BLANK.coloured(range(45), (0, 0, 0))
    home.saves.keep_work("drawing", SavedDrawing(drawing.saved()), "visit", None)
    home.go(routes.Print())
    home.click("what/class_mural", "origin/drawings", "go")
    assert home.has("preview") and "share" in home.text("boards")
    assert "nothing to solve" in printed(home, "class-mural")[0].pages[-1].extract_text()


@pytest.mark.parametrize("title", ["Año (4B", "수학 4반"])
def test_the_command_prints_a_title_and_a_key(run, tmp_path, title):
    sheets, key = tmp_path / "a.pdf", tmp_path / "key.pdf"
    status, told, _ = run("print", HARD, "--output", sheets, "--key", key, "--title", title)
    assert status == 0 and "count as a hint" in told and PdfReader(sheets).metadata.title == title
    for (page,) in (PdfReader(sheets).pages, PdfReader(key).pages):
        assert (title in page.extract_text()) != bool(page.images) == (title[0] == "수")


@pytest.mark.parametrize("key", ["a.pdf", "taken.pdf"])
def test_a_key_that_would_replace_a_file_is_refused_before_anything_is_written(run, tmp_path, key):
    (tmp_path / "taken.pdf").write_text("mine")
    status, _, _ = run("print", HARD, "--output", tmp_path / "a.pdf", "--key", tmp_path / key)
    assert status == 2 and not (tmp_path / "a.pdf").exists()


@pytest.mark.parametrize("key", ["missing/key.pdf", "folder"])
def test_a_key_that_cannot_be_written_leaves_no_sheets_with_answers(run, tmp_path, key):
    (tmp_path / "folder").mkdir()
    files = ("--output", tmp_path / "a.pdf", "--key", tmp_path / key)
    status, told, error = run("print", HARD, *files, "--solutions", "--force")
    assert (status, told) == (2, "") and "cannot be written" in error
    assert [path.name for path in tmp_path.iterdir()] == ["folder"]


def test_the_window_saves_no_sheets_without_their_key(launch):
    game = launch(routes.Print())
    game.click("what/class_sheets")
    with patch("game.system.files.sync_to_disk", side_effect=[None, OSError("No room")]):
        game.click("go")
    assert "no room" in game.text("message") and not [*game.context.documents.iterdir()]


def test_the_key_is_named_in_view_and_only_beside_what_it_answers(launch):
    game = launch(routes.Print(), size=(1280, 800))
    game.click("what/class_sheets", "go")
    named = game.node("file/key")
    assert named.clip.contains(named.rect)
    game.click("what/class_mural")
    assert not (game.has("file/key") or game.has("file/open"))


def test_the_preview_follows_the_title_and_the_example(launch):
    def preview():
        (paper,) = (node for node in game.layout.nodes if isinstance(node, Paper))
        return pygame.image.tobytes(game.still_picture().subsurface(paper.rect), "RGB")

    game = launch(routes.Print(), size=(1280, 800))
    game.change_setting("theme", "contrast")  # Nothing moves behind the paper.
    game.click("what/class_sheets", "sheet_title")
    plain = preview()
    game.type("Class 4b")
    titled = preview()
    game.click("example")
    assert len({plain, titled, preview()}) == 3


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_form_fits_the_usual_window(launch, monkeypatch, language):
    monkeypatch.setattr("game.scenes.common.choosing.has_chooser", lambda: True)
    game = launch(routes.Print())
    game.change_setting("language", language)
    for what in ("pack", "fresh", "class_sheets", "class_mural"):
        game.click(f"what/{what}")
        assert game.has("save_as") and not game.node("page/scroll").overflow
