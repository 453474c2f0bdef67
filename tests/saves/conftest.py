import pytest

from game.saves import SaveFolder
from tests.support import CATALOG


@pytest.fixture
def folder(tmp_path):
    return SaveFolder(tmp_path / "home" / "saves", CATALOG)
