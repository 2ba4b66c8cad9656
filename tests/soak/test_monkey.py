from game.app.screens import SCENES
from monkey import Monkey


def test_a_monkey_reaches_every_screen_and_breaks_nothing(home):
    monkey = Monkey(home, seed=1)
    monkey.run(6_000)
    assert {scene.split(":")[1] for scene in SCENES.values()} == monkey.screens.keys()
    assert home.progress.stats.solved
    assert not (home.saves.problem or list(home.folder.glob("data/damaged*")))
