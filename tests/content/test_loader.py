import ast
import shutil
import tomllib
from pathlib import Path

import msgspec
import pytest

from game import engine
from game.content import ContentError, load_catalog, loader
from game.content.engine_ids import ENGINE_IDS
from game.content.files import ASSETS, WHOLE_FILES
from game.engine.voyage.stops import STOPS


@pytest.fixture
def assets(tmp_path):
    return shutil.copytree(ASSETS, tmp_path / "assets", ignore=shutil.ignore_patterns("art", "locale*"))


@pytest.fixture(scope="module")
def parsed():
    return {path: tomllib.loads(path.read_text(encoding="utf-8")) for path in ASSETS.rglob("*.toml")}


@pytest.fixture
def refusal(monkeypatch, parsed):
    """Why the assets are refused with one value changed; None takes the key out."""

    def changed(node, keys, value):
        copy = node.copy()
        copy[keys[0]] = changed(node[keys[0]], keys[1:], value) if keys[1:] else value
        return {key: one for key, one in copy.items() if one is not None} if isinstance(copy, dict) else copy

    def load(file, path, value):
        keys = [int(key) if key.isdigit() else key for key in path.split(".")]
        files = parsed | {ASSETS / file: changed(parsed[ASSETS / file], keys, value)}
        monkeypatch.setattr(loader, "read_toml", lambda path, root: files[path])
        with pytest.raises(ContentError) as error:
            loader._checked(ASSETS)
        return str(error.value)

    return load


@pytest.mark.parametrize(
    ("file", "path", "value", "words"),
    [
        ("species/river.toml", "roach.colour", "red", "roach: Object contains unknown field `colour`"),
        ("species/river.toml", "roach.temper.rage", 1, "unknown field `rage` - at `temper`"),
        ("species/river.toml", "roach.price", None, "roach: Object missing required field `price`"),
        ("species/river.toml", "roach.rarity", 5, "`rarity`"),
        ("species/river.toml", "roach.weight", "3d6+", "roach: '3d6+'"),
        ("species/river.toml", "roach.weight", "1d6-3", "roach: its weight needs a least and a most"),
        ("species/river.toml", "roach.water", "moon", "roach: water names “moon”"),
        ("species/river.toml", "roach.temper.moves.0", "jig", "roach: moves names “jig”"),
        ("species/river.toml", "roach", 3, "roach: Expected `object`"),
        ("rules.toml", "cast.scatter", "lots", "`cast.scatter`"),
        ("rules.toml", "time.noon", 720, "unknown field `noon` - at `time`"),
        ("rules.toml", "body.weary.bored", 100, "body.weary names “bored”"),
        ("waters.toml", "river.passage.recipe.0.0", "camp|pub", "recipe names “pub”"),
        ("grounds.toml", "reef.tables.sea", {"conger": 1}, "needs fish by day and by night"),
        ("rules.toml", "quests.rewards.shiny", None, "quests.rewards: it lacks “shiny”"),
        ("rules.toml", "bench.grades", [13], "bench.grades: it needs a total"),
        (
            "retired.toml",
            "species",
            {"dace": {"name": "dace", "successor": "roach"}},
            "dace: it is retired, but",
        ),
        ("retired.toml", "boons", {"old": {"name": "Old", "successor": "new"}}, "successor names “new”"),
        ("retired.toml", "rods", {"old": {"name": "Old"}}, "rods.old: it lacks “successor”"),
        ("retired.toml", "boons", {"old": {}}, "boons.old: it lacks “name”"),
        ("retired.toml", "boons", {"old": "Old"}, "boons.old: Expected `object`"),
        ("retired.toml", "boons", 3, "boons: Expected `object`"),
        ("retired.toml", "bones", {}, "bones: the catalog has no such part"),
        ("words.toml", "epitaphs", [], "it lacks “epitaphs”"),
        ("boons/otter.toml", "romp.family", "vole", "romp: family names “vole”"),
        (
            "boons/otter.toml",
            "soft-hands.text",
            "{flwo} nerve.",
            "soft-hands: there is no figure called “flwo”",
        ),
        ("boons/otter.toml", "soft-hands.text", "{nerve nerve.", "soft-hands: a brace does not match"),
        ("boons/otter.toml", "romp.figures", {"flow": [1, 2], "kin": [1]}, "one for every level"),
        ("boons/otter.toml", "romp.follows", "fog", "romp: it follows “fog”"),
        ("boons/otter.toml", "romp.feat", "luck", "romp: feat names “luck”"),
        ("boons/otter.toml", "greased-reel.modifiers.0.stat", "charm", "`modifiers[0].stat`"),
        ("boons/pike.toml", "grudge.triggers.0.effects", {"gold": 1}, "there is no effect called “gold”"),
        ("schools.toml", "ferry-guild.skills.0", "sculling", "ferry-guild: skills names “sculling”"),
        ("moves.toml", "lull.answers.give", None, "lull: it needs all four answers"),
        ("backgrounds.toml", "angler.major.0", "casting", "angler: it names a skill twice"),
        ("scenes/camps.toml", "a-dry-spot.choices.0.success.effects.hull", "2+", "hull has bad dice, “2+”"),
        ("scenes/camps.toml", "a-dry-spot.choices.0.success.effects.cure", "gout", "cure names “gout”"),
        ("scenes/camps.toml", "a-dry-spot.choices.0.success.then", "dream", "then names “dream”"),
        ("scenes/camps.toml", "a-dry-spot.choices.0.requires", {"family": "eel"}, "requires names “eel”"),
        ("scenes/camps.toml", "a-dry-spot.choices.0.requires", {"rank": 2}, "requires exactly one of"),
        ("scenes/camps.toml", "a-dry-spot.kind", "pub", "a-dry-spot: kind names “pub”"),
        ("scenes/camps.toml", "a-dry-spot.choices.0.success.effects.hull", "1d6!", "a least and a most"),
        ("conditions.toml", "winded", None, "winded: it is missing, and the game needs it"),
        ("scenes/camps.toml", "a-dry-spot.after", "never-set", "after names “never-set”"),
        ("scenes/camps.toml", "a-dry-spot.choices.4.failure", None, "both a check and a failure"),
        ("scenes/camps.toml", "a-dry-spot.choices.0.stay", False, "a-dry-spot: it needs a way out"),
        ("scenes/camps.toml", "mother-sundry.choices.0.stay", False, "mother-sundry: it needs a way out"),
    ],
)
def test_bad_content_is_refused_by_file_and_key(refusal, file, path, value, words):
    (line,) = (line for line in refusal(file, path, value).splitlines() if words in line)
    assert line.startswith(f"{file}: ")


@pytest.mark.parametrize("key", ["sea trout", "Zander", "плотва"])
def test_an_id_that_a_save_or_a_script_could_not_spell_is_refused(refusal, parsed, key):
    roach = parsed[ASSETS / "species/river.toml"]["roach"]
    assert f"{key}: an id is made of small Latin letters" in refusal("species/river.toml", key, roach)


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def faults(assets):
    with pytest.raises(ContentError) as error:
        load_catalog(assets)
    return str(error.value).splitlines()


def test_all_faults_are_reported_together_and_each_once(assets):
    edit(assets / "rules.toml", "\nhull = ", '\nhull = "ten" # ')
    edit(assets / "rules.toml", "\nremembered =", "\nrecalled =")
    edit(assets / "skills.toml", "[rowing]", "[rowing]\noars = 2")
    edit(assets / "species/river.toml", "[roach]", "[roach]\nwarry = true\nlair = 3")
    edit(assets / "species/river.toml", 'likes = "clear"', 'likes = "hail"')
    edit(assets / "feats.toml", "[tidy-work]", "[tidy-work")
    edit(
        assets / "boons/otter.toml",
        "[romp]",
        "[romp]\ntriggers = [{ on = 'safe', effects = { gold = 1, cure = 'x' } }]",
    )
    expected = [
        "rules.toml: rules: Expected `int`, got `str` - at `voyage.hull`",
        "rules.toml: rules: Object contains unknown field `recalled` - at `quests`",
        "species/river.toml: roach: Object contains unknown field `warry`",
        "species/river.toml: roach: Expected `bool`, got `int` - at `lair`",
        "skills.toml: rowing: Object contains unknown field `oars`",
        "feats.toml: Expected ']'",
        "species/river.toml: dace: likes names “hail”",
        "boons/otter.toml: romp: there is no effect called “gold”",
        "boons/otter.toml: romp: cure names “x”",
    ]
    for line, start in zip(faults(assets), expected, strict=True):
        assert line.startswith(start)


def test_an_id_that_the_engine_names_cannot_be_renamed(assets):
    edit(assets / "conditions.toml", "[rage]", "[fury]")
    edit(assets / "conditions.toml", '"rage"', '"fury"')
    assert "conditions.toml: rage: it is missing, and the game needs it" in faults(assets)


def test_every_id_in_the_engines_source_is_listed_for_the_loader(catalog):
    source = "".join(path.read_text(encoding="utf-8") for path in Path(engine.__file__).parent.rglob("*.py"))
    strings = {node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant)}
    parts = msgspec.structs.asdict(catalog)
    tables = [table for part, table in parts.items() if part not in (*WHOLE_FILES, "glossary")]
    ids = catalog.flags.union(*tables)
    # Words of the engine's own that happen to be ids too: an effect.
    namesakes = {"cook"}
    assert (strings & ids) - namesakes == {one for listed in ENGINE_IDS.values() for one in listed}


def test_a_kind_of_stop_needs_its_definition_and_its_scenes(assets, monkeypatch):
    monkeypatch.delitem(STOPS, "shrine")
    (assets / "scenes/encounters-rivals.toml").unlink()
    found = faults(assets)
    assert "rules.toml: voyage: no kind of stop called “shrine” is defined" in found
    assert "rules.toml: voyage: no scene has the kind “rival”, which a stop opens" in found


def test_an_id_in_two_files_names_both(assets):
    shutil.copy(assets / "species/river.toml", assets / "species/stream.toml")
    with pytest.raises(ContentError, match=r"species/stream\.toml: roach: also in species/river\.toml"):
        load_catalog(assets)


def test_a_missing_or_broken_file_is_named(assets):
    (assets / "rules.toml").write_text("[time\n")
    with pytest.raises(ContentError, match=r"^rules\.toml: .*line 1"):
        load_catalog(assets)
    (assets / "rules.toml").unlink()
    with pytest.raises(ContentError, match=r"^rules\.toml: "):
        load_catalog(assets)


@pytest.mark.parametrize("file", ["species/river.toml", "scenes/camps.toml"])
def test_a_syntax_error_gives_the_path_of_its_file(assets, file):
    (assets / file).write_text("[unclosed\n")
    assert faults(assets)[0].startswith(f"{file}: ")


def test_a_folder_adds_to_the_file_of_its_part(assets, catalog):
    first = (assets / "rods.toml").read_text(encoding="utf-8").split("\n[")[1]
    (assets / "rods").mkdir()
    (assets / "rods/mine.toml").write_text("[mine]" + first.partition("]")[2], encoding="utf-8")
    assert list(load_catalog(assets).rods) == [*catalog.rods, "mine"]


def test_a_folder_cannot_stand_in_for_a_part_that_is_one_file(assets):
    (assets / "rules").mkdir()
    shutil.copy(assets / "rules.toml", assets / "rules/mine.toml")
    assert faults(assets) == ["rules/: rules: it must all be in rules.toml"]


def test_a_file_saved_on_windows_reads_the_same(assets, catalog):
    rods = assets / "rods.toml"
    rods.write_bytes(b"\xef\xbb\xbf" + rods.read_bytes().replace(b"\n", b"\r\n"))
    assert load_catalog(assets).rods == catalog.rods


def test_there_is_enough_of_everything(catalog):
    encounters = [scene for scene in catalog.scenes.values() if scene.kind == "encounter"]
    least = {"species": 60, "boons": 40, "families": 5, "fittings": 10, "feats": 25, "backgrounds": 6}
    assert [part for part, count in least.items() if len(getattr(catalog, part)) < count] == []
    assert len(encounters) >= 72
    assert all(2 <= len(scene.choices) <= 4 for scene in encounters)
    assert (len(catalog.skills), len(catalog.crafts), len(catalog.tides)) == (20, 6, 10)


def test_no_two_species_fight_alike(catalog):
    assert len({species.temper for species in catalog.species.values()}) == len(catalog.species)


def test_no_species_is_named_for_a_variant(catalog):
    variants = {variant.name for variant in catalog.variants.values()}
    assert [one.name for one in catalog.species.values() if variants & set(one.name.split())] == []
