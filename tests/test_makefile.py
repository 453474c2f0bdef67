import shutil
import subprocess
import venv
from pathlib import Path

import pytest


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
def test_make_play_replaces_an_environment_that_has_no_pip(tmp_path):
    def plan():
        return subprocess.check_output(["make", "--dry-run", "play"], cwd=tmp_path, text=True)

    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(Path(__file__).parents[1] / name, tmp_path)
    venv.create(tmp_path / ".venv", symlinks=True, with_pip=False)
    assert "-m venv --clear .venv" in plan()
    (tmp_path / ".venv" / "bin" / "pip").touch()
    assert "-m venv" not in plan()
