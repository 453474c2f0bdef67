"""Whole stretches of play. They lean on bots and loose expectations, so that they outlast retuning."""

from pathlib import Path

import pytest

from game.cli import main


@pytest.mark.parametrize("script", sorted(Path(__file__).parent.glob("*.script")), ids=lambda path: path.stem)
def test_a_playthrough_meets_its_expectations(script, capsys):
    assert main(["--lang", "en", "run", str(script)]) == 0, capsys.readouterr().err
