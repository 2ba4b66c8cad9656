"""The music follows the scenery."""

import pytest

from game.modes.journey.chapters import chapters
from game.scenes.common import routes
from game.ui.audio.sounds import Music


@pytest.fixture
def heard(home, monkeypatch):
    """Return a function that tells what the speaker is asked to play now."""
    asked = []
    monkeypatch.setattr(home.context.speaker, "set_music", lambda music, _: asked.append(music))

    def now():
        home.wait(0)
        return asked[-1]

    return now


def test_each_chapter_plays_its_own_music(home, heard):
    for chapter in chapters():
        home.go(routes.Journey(chapter.slots[0]))
        assert heard().value == chapter.id


def test_a_chapters_board_plays_its_music_only_if_asked(home, heard):
    home.go(routes.Start(chapters()[0].slots[1]))
    assert heard() is None
    home.change_setting("board_music", True)
    assert heard() is Music.GARDEN


def test_a_plain_screen_plays_the_waltz(home, heard):
    home.go(routes.Settings())
    assert heard() is Music.LANTERNS
