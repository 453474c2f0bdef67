import pytest

from game.cli import main
from game.saves import SaveFolder

SKILLS = "rowing,piloting,swimming,casting,hooking,reeling,luring,stealth,medical,nixie,wisp,siren"


@pytest.fixture
def new(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("SLACKWATER_SETTINGS", str(tmp_path / "settings"))
    return lambda *words: (
        main(["--lang", "en", "--saves", str(tmp_path), "new", *words]),
        *capsys.readouterr(),
    )


def test_an_angler_is_made_as_a_script_would_make_them(new, tmp_path, capsys):
    words = [
        "--skills",
        SKILLS.upper(),
        "--perks",
        "born-lucky,",
        "--reflexes",
        "4",
        "--ironman",
        "--seed",
        "5",
    ]
    assert new("Old Tom", *words)[0] == 0
    script = tmp_path / "same.script"
    script.write_text(f'seed 5\nnew "Old Tom" ironman reflexes 4 skills {SKILLS} perks born-lucky')
    main(["run", str(script), "--json"])
    main(["saves", "show", str(tmp_path / "old-tom.toml"), "--json"])
    scripted, made = capsys.readouterr().out.splitlines()
    assert made == scripted


def test_nobody_is_overwritten(new, tmp_path, catalog):
    assert new("Ada", "Poacher")[0] == 0
    assert new("Ada") == (2, "", "There is already an angler called Ada.\n")
    assert SaveFolder(tmp_path, catalog).named("Ada").state.upbringing.background == "poacher"


def test_a_background_opens_with_any_anglers_feat(new, tmp_path, catalog):
    shut = next(background for background in catalog.backgrounds.values() if background.feat)
    status, _, err = new("Bo", shut.id)
    assert (status, "It opens with the feat" in err) == (2, True)
    new("Ada")
    with SaveFolder(tmp_path, catalog).open(tmp_path / "ada.toml") as save:
        save.state.journal.feats.append(shut.feat)
        save.save(save.state)
    assert new("Bo", shut.id)[0] == 0


def test_with_no_name_every_choice_is_listed(new, catalog):
    status, out, _ = new()
    assert status == 0
    assert [name for name in (*catalog.backgrounds, *catalog.perks, *catalog.skills) if name not in out] == []
