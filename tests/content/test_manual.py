import re
import shutil
from pathlib import Path

from game.content import load_catalog
from game.content.files import ASSETS

MANUAL = Path(__file__).parents[2] / "docs" / "content.md"


def test_the_manuals_examples_load(tmp_path):
    assets = shutil.copytree(ASSETS, tmp_path / "assets", ignore=shutil.ignore_patterns("art", "locale*"))
    examples = re.findall(r"```toml\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    files = ("species/river.toml", "scenes/new.toml", "boons.toml", "schools.toml")
    for file, example in zip(files, examples, strict=True):
        with (assets / file).open("a", encoding="utf-8") as asset:
            asset.write(f"\n{example}")
    catalog = load_catalog(assets)
    assert catalog.species["bleak"].temper.tempo == 80
    assert catalog.scenes["a-stuck-punt"].choices[0].check.need == 7
    assert catalog.boons["second-wind"].triggers[0].chance == 50
    assert catalog.schools["eel-shrine"].admission.at == 20
