from game.app.screens import SCENES
from monkey import Monkey


def test_a_monkey_reaches_every_screen_and_breaks_nothing(home):
    monkey = Monkey(home, seed=1)
    monkey.run(20_000)
    assert monkey.screens.keys() == {scene.split(":")[1] for scene in SCENES.values()} - {
        "Starting"
    }
    assert home.saves.everything().checked().results
    assert not (home.saves.file.problem or list(home.folder.glob("data/damaged*")))
