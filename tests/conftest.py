import gc
import os
import tempfile

import pytest

from game.content import load_catalog


def pytest_configure():
    """The settings and the locale of whoever runs the tests play no part."""
    os.environ.update(SLACKWATER_SETTINGS=os.devnull, LC_ALL="C.UTF-8", LANGUAGE="")
    os.environ["SLACKWATER_SOUND_FILE"] = os.devnull  # and no test is heard in the room


def pytest_collection_finish():
    """All that has been imported lives to the end, so looking through it for garbage is wasted time."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def catalog():
    return load_catalog()


@pytest.fixture
def rescued(tmp_path, monkeypatch):
    """Gives the files that were written to the temporary folder because their own place failed."""
    (folder := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return lambda: list(folder.glob("*/*"))


@pytest.fixture
def home(tmp_path, monkeypatch):
    (folder := tmp_path / "at-home").mkdir()
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(folder))
    return folder
