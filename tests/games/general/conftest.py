import pytest


@pytest.fixture
def general(player):
    """The example's armies and objectives, deployed."""
    player.table.start("general")
    player.says("play on hard", "set up the example", "deploy")
    return player
