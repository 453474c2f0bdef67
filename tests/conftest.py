import gc

import pytest

from game.content import load_catalog


def pytest_collection_finish():
    """All that has been imported lives to the end, so looking through it for garbage is wasted time."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def catalog():
    return load_catalog()
