"""Murals are played through the window, and listed on the command line."""

import json

import pytest
from pypdf import PdfReader

from gallery_journey import add_pictures
from gallery_murals import add_boards
from game.modes.journey.murals import finished_murals, murals
from game.modes.journey.progress import OPENED_ALL
from game.modes.sources import collection_of
from game.scenes.common.routes import Start, Uncover

GARDEN, LAST = murals()[0], murals()[-1]


def shown_colours(game, piece):
    """Return the colour on the window at the middle of each of a piece's cells."""
    window, area, puzzle = game.still_picture(), game.node("picture").area_of(piece), piece.puzzle
    pitch = area.width / puzzle.width
    return tuple(
        window.get_at((area.left + (column + 0.5) * pitch, area.top + (row + 0.5) * pitch))[:3]
        for row in range(puzzle.height)
        for column in range(puzzle.width)
    )


@pytest.mark.parametrize("mural", [GARDEN, LAST], ids=lambda mural: mural.id)
def test_a_mural_opens_when_the_next_chapter_does_or_would(home, mural):
    add_pictures(home, mural.chapter.stations[:8])
    assert mural.needed_to_open(home.progress) == 1
    add_pictures(home, mural.chapter.stations[8:9])
    assert [each for each in murals() if each.is_open(home.progress)][-1] == mural
    home.saves.remember(OPENED_ALL, True)
    assert all(each.is_open(home.progress) for each in murals())


def test_a_solved_board_takes_its_colours_and_leads_to_the_next(launch):
    game = launch(Uncover(GARDEN))
    first, second = (GARDEN.boards[slot] for slot in GARDEN.slots[1:3])
    assert collection_of(GARDEN.slots[1]) is GARDEN
    game.press("Right", "Enter")
    assert game.attempt.puzzle == first.puzzle == game.node("whereabouts").marked.puzzle
    game.solve()
    game.press("N")
    game.wait(2)
    game.finish_work()
    assert game.attempt.puzzle == second.puzzle
    game.press("Esc")
    assert game.focused == "board/3" and "1 of 12" in game.text("subtitle")
    game.go(Uncover(GARDEN, GARDEN.slots[-1]))  # The next board's key glows on those beside it.
    assert shown_colours(game, first) == GARDEN.picture.colours_of(first)
    assert not {*shown_colours(game, second)} & {*GARDEN.picture.colours_of(second)}
    game.press("Esc")
    assert type(game.scene).__name__ == "HomeScene"


def test_the_last_board_gives_the_name_and_one_celebration(home, run):
    add_boards(home, GARDEN, GARDEN.slots[1:])
    home.go(Uncover(GARDEN))
    assert GARDEN.picture.name not in home.scene.title and not GARDEN.record(home.progress.stats)
    home.go(Start(GARDEN.slots[0]))
    home.press("H", "H", "H")
    home.solve()
    home.press("N")
    assert home.text("plaque/name") == GARDEN.picture.name and home.scene.title.endswith("Solved")
    assert home.scene.effects.running and finished_murals(home.progress.stats) == [GARDEN]
    record = GARDEN.record(home.progress.stats)
    assert int(record.seconds) == 11 * 47 and not (record.has_star or record.has_par_medal)
    home.press("Enter")
    home.go(Uncover(GARDEN))
    assert not home.scene.effects.running
    assert json.loads(run("stats", "--json")[1])["murals_solved"] == 1


def test_a_mural_is_printed_without_its_name(launch):
    game = launch(Uncover(GARDEN))
    game.press("P", "G")
    pages = PdfReader(game.context.documents / "kakurasu-mural-1-garden.pdf").pages
    text = " ".join(page.extract_text() for page in pages)
    assert "Board 12" in text and GARDEN.picture.name not in text


def test_the_command_lists_boards_that_cover_each_mural(run):
    status, out, _ = run("murals", "--json")
    boards = [json.loads(line) for line in out.splitlines()]
    assert status == 0 and len(boards) >= 128
    for mural in murals():
        own = [board for board in boards if board["mural"] == mural.number]
        cells = [
            (board["top"] + row, board["left"] + column)
            for board in own
            for row in range(len(board["rows"]))
            for column in range(len(board["cols"]))
        ]
        assert len(cells) == len({*cells}) == len(mural.picture.colours)
        assert {board["name"] for board in own} == {mural.picture.name}


def test_play_opens_the_mural_that_is_asked_for(run, monkeypatch):
    opened = []
    monkeypatch.setattr("game.cli.window.open_window", lambda first, _: opened.append(first) or 0)
    assert run("play", "--mural", 8)[0] == 0 and opened == [Uncover(LAST)]
    for wrong in (["--mural", 0], ["--mural", 9], ["--mural", 1, "--daily", "easy"]):
        status, _, error = run("play", *wrong)
        assert status == 2 and "--mural" in error


def test_a_mural_offers_its_postcard_once_it_is_finished(home):
    mural = murals()[0]
    home.go(Uncover(mural))
    assert not home.has("postcard")
    add_boards(home, mural, mural.slots)
    home.go(Uncover(mural))
    home.press("G", "G")
    assert len([*(home.folder / "documents").glob("*postcard*.png")]) == 1
