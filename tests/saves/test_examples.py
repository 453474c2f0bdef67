from pathlib import Path

import pytest

from game.cli import main
from game.saves import read_save

EXAMPLES = Path(__file__).parents[2] / "saves" / "examples"


@pytest.mark.parametrize(("name", "licences"), [("early", 2), ("middle", 3), ("late", 5)])
def test_an_example_loads_unedited_and_has_its_script_beside_it(catalog, name, licences):
    angler = read_save(EXAMPLES / f"{name}.toml", catalog).angler
    assert (len(angler.licences), angler.edited) == (licences, False)
    assert (EXAMPLES / f"{name}.script").is_file()


def test_the_early_example_is_what_its_script_makes(tmp_path):
    """After a retuning, `make examples` makes all three again."""
    assert main(["run", str(EXAMPLES / "early.script"), "--save", str(tmp_path / "early.toml")]) == 0
    made, kept = (
        path.read_text(encoding="utf-8") for path in (tmp_path / "early.toml", EXAMPLES / "early.toml")
    )
    assert made == kept
