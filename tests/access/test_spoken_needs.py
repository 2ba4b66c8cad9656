"""The key that reads the cursor's lines also says what they can skip, or their reach."""

import pytest

pytest.importorskip("accesskit", reason="it is not made for Windows on ARM")

from listening import Listener

from twists import open_twist


def test_the_key_says_what_each_line_can_skip(game):
    reader = Listener(game)
    game.press("S", "Right")
    assert reader.after("I") == (
        "Row 1: sum 6, 5 to go. Can skip 9. Open weights: 2, 3, 4 and 5. "
        "Column 2: sum 6, 6 to go. Can skip 9. Open weights: 1, 2, 3, 4 and 5."
    )


def test_on_a_twist_it_says_the_reach_and_the_weights_in_the_order_of_their_cells(launch):
    reader = Listener(open_twist(launch, "minus"))
    assert reader.after("I").startswith(
        "Row 1: sum 8, 8 to go. Reach −7 to 14. Open weights: 1, −2, 3, 4, −5 and 6."
    )
