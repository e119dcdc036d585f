import pytest


@pytest.fixture
def three(maniple):
    """A on Assault, B on Secure and C on Destroy, with one Controller."""
    maniple.says(
        "add controller", "add robot a assault", "add robot b secure bunker", "add robot c destroy tanks"
    )
    return maniple
