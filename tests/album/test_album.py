"""The Album is leafed through, keeps its secrets, hands out tiles and makes postcards."""

import pygame
import pytest

from conftest import HARD, attempt_at
from gallery_album import add_wins
from game.modes.journey.chapters import chapters
from game.modes.journey.murals import murals
from game.modes.studio.gift import Gift
from game.scenes.common.gifts import keep_gift
from game.scenes.common.routes import Album, Play, Postcard
from game.ui.tree.node import Role

GARDEN, MURAL = chapters()[0], murals()[0]


def all_words(game):
    return " ".join(node.label for node in game.layout.nodes)


@pytest.mark.parametrize("size", [(1280, 800), (600, 480)])
def test_leafing_from_cover_to_cover_shows_everything_and_no_secret(launch, size):
    game = launch(size=size)
    gift = keep_gift(game.saves, Gift(GARDEN.stations[1].picture))
    game.press("B")
    seen, words = [], ""
    while True:
        seen += [node.id for node in game.layout.nodes]
        words += all_words(game)
        game.picture()
        if not game.node("next").on_press:
            break
        game.press("N")
    whole = [
        *(slot for c in chapters() for slot in c.slots),
        *(m.slot for m in murals()),
        gift.slot,
    ]
    assert {slot.key for slot in whole} | {"award/charms", "charm/owl"} <= {*seen}
    assert not [
        name for name in ("Birthday cake", "Daisy", MURAL.picture.name, "Owl") if name in words
    ]
    while game.node("previous").on_press:
        game.press("B")
    assert game.has(GARDEN.slots[0].key)


@pytest.mark.parametrize(
    ("section", "told", "pressed", "title"),
    [
        ("pictures", "Each picture that you solve", GARDEN.slots[0].key, "Picture 1"),
        ("gifts", "Draw a gift", "go/award/sent", "Studio"),
        ("charms", "at the stall of an Expedition", "charm/anchor", "Arcade"),
        ("months", "Solve any daily", "go/award/month", "Calendar"),
    ],
)
def test_an_empty_section_says_how_it_is_filled_and_leads_there(
    home, section, told, pressed, title
):
    home.go(Album())
    home.click(f"section/{section}")
    assert told in all_words(home)
    home.click(pressed)
    assert title in home.scene.title


def test_a_photo_has_its_time_star_and_medal_and_opens_its_puzzle(home):
    add_wins(home, GARDEN, GARDEN.slots[:1])
    home.press("B")
    assert home.text(GARDEN.slots[0].key) == "Birthday cake · 0:30.00 · Star · Par medal"
    assert not home.node(GARDEN.slots[11].key).on_press
    home.change_setting("hide_clock", True)
    assert "0:30" not in home.text(GARDEN.slots[0].key)
    home.click(GARDEN.slots[1].key)
    assert home.attempt.slot == GARDEN.slots[1]


def test_nine_stars_earn_tiles_for_any_board(home, launch):
    add_wins(home, GARDEN, GARDEN.slots[:8])
    home.go(Album(GARDEN))
    assert "8 of 9" in home.text("tiles/note")
    assert not home.node("tiles").on_press
    add_wins(home, GARDEN, GARDEN.slots[8:9])
    home.go(Album(GARDEN))
    home.press("T")
    game = launch(Play(attempt_at(HARD)))
    assert game.scene.tiles == GARDEN.id
    game.go(Album(GARDEN))
    game.click("tiles")
    assert game.scene.tiles is None


def test_a_finished_mural_is_seen_bare_and_saved_cell_for_cell(home):
    add_wins(home, GARDEN, GARDEN.slots[:9])
    add_wins(home, MURAL, MURAL.slots)
    home.go(Album(GARDEN))
    home.click(MURAL.slot.key, "hide")
    assert [node.id for node in home.layout.nodes if node.role is Role.BUTTON] == ["bare"]
    home.press("Esc", "G")
    (file,) = home.context.documents.iterdir()
    card, picture = pygame.image.load(file), MURAL.picture
    pitch = (card.width - 88) // picture.width
    places = (divmod(cell, picture.width) for cell in range(len(picture.colours)))
    cells = [card.get_at((50 + x * pitch, 50 + y * pitch))[:3] for y, x in places]
    assert tuple(cells) == picture.colours


def test_a_scene_is_saved_in_high_contrast_too_and_never_over_another(launch):
    game = launch(Postcard(GARDEN))
    game.change_setting("theme", "contrast")
    game.press("G", "G")
    first, _second = game.context.documents.iterdir()
    assert (
        sum(pygame.transform.average_color(pygame.image.load(first), (50, 50, 1500, 900))[:3]) > 90
    )


def test_a_postcard_that_cannot_be_saved_or_copied_says_why(launch):
    game = launch(Postcard(GARDEN))
    game.context.documents.write_text("This is a file, and not a folder.")
    game.press("G")
    assert "cannot be used" in game.text("message")
    game.press("Ctrl+C")
    assert "only text can be copied" in game.text("message")
