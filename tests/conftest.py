import gc
import os

import pytest

from game.content import load_catalog


def pytest_configure():
    """The settings and the locale of whoever runs the tests play no part."""
    os.environ.update(SLACKWATER_SETTINGS=os.devnull, LC_ALL="C.UTF-8")


def pytest_collection_finish():
    """All that has been imported lives to the end, so looking through it for garbage is wasted time."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def catalog():
    return load_catalog()
