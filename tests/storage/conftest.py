import pytest

from .computers import NOON, Computer


@pytest.fixture
def start(tmp_path):
    """Starts the game. Each start with one name has the same data folder."""
    started = []

    def computer(name="data", now=NOON):
        started.append(Computer(tmp_path / name, now))
        return started[-1]

    yield computer
    for each in started:
        each.crash()
