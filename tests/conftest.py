import pytest

from game.content import load_catalog


@pytest.fixture(scope="session")
def catalog():
    return load_catalog()
