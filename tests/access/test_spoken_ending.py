"""A screen reader is told the Journey's ending."""

import pytest

pytest.importorskip("accesskit", reason="it is not made for Windows on ARM")

from listening import Listener

from gallery_journey import add_pictures
from game.modes.journey.stations import stations
from game.scenes.common.routes import Ending
from game.ui.journey import flight


def test_each_scene_the_totals_and_the_credits_are_spoken(home):
    add_pictures(home, stations())
    reader = Listener(home)
    home.go(Ending())
    home.wait(flight.start_of(1.5))
    heard = reader.heard()
    assert "The Lantern Garden" in heard and "The Farm at Sunset. Coming along: Pig" in heard
    assert "Stars, 96 of 96. Medals, " in reader.after("K") and "Nunito" in reader.after("N")
