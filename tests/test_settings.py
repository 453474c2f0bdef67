import errno
import os

import pytest

from game.settings import Settings, load_settings, save_settings, settings_path


@pytest.fixture
def load(tmp_path):
    def load(text):
        (path := tmp_path / "settings.toml").write_text(text, encoding="utf-8")
        return load_settings(path)

    return load


def test_what_is_saved_loads_again(tmp_path):
    settings, path = Settings(language="ru", calm=True, keys={"reel": "j"}), tmp_path / "new" / "s.toml"
    assert save_settings(path, settings) is None
    assert load_settings(path) == (settings, None)


def test_letter_case_makes_no_difference(load):
    assert load('language = "RU"\nkeys.reel = "J"') == (Settings(language="ru", keys={"reel": "j"}), None)


def test_a_key_with_its_accent_apart_is_one_key(load):
    assert load('keys.reel = "и\u0306"')[0].keys == {"reel": "й"}


def test_one_bad_key_does_not_cost_the_others(load):
    settings, fault = load('[keys]\nreel = 1\ngive = "k"')
    assert settings.keys == {"give": "k"}
    assert "“keys.reel”" in str(fault)


def test_a_space_from_a_web_page_is_pointed_at(load):
    assert str(load("calm =\u00a0true")[1]).endswith("calm =<U+00A0>true")


def test_a_tilde_in_the_variable_is_the_home_folder(monkeypatch, home):
    monkeypatch.setenv("SLACKWATER_SETTINGS", "~/mine.toml")
    assert settings_path() == home / "mine.toml"


@pytest.fixture
def change(tmp_path, load):
    """Loads a text, changes settings, saves them, and gives the new text and the notice."""

    def change(text, **changes):
        settings = load(text)[0]
        for name, value in changes.items():
            setattr(settings, name, value)
        notice = save_settings(path := tmp_path / "settings.toml", settings)
        return path.read_text(encoding="utf-8"), notice

    return change


def test_a_file_with_a_typo_is_never_overwritten(change):
    text = '# my keys\ncalm = True\nlanguage = "en"\n[keys]\nshop = "z"\n'
    after, notice = change(text, calm=True)
    assert after == text
    assert str(notice).startswith("The settings could not be saved: Line 2 is not valid TOML")


MINE = '# mine\ncalm = false  # for now\nclam = 1\n\n[keys]  # Dvorak\nshop = "#" # hash\nrest = "F5"\n'


@pytest.mark.parametrize(
    ("changes", "old", "new"),
    [
        ({"calm": True}, "calm = false", "calm = true"),
        ({"language": "ru"}, "clam = 1\n", 'clam = 1\nlanguage = "ru"\n'),
        ({"keys": {"shop": "z", "rest": "f5"}}, '"#"', '"z"'),
        ({"keys": {"shop": "#", "act": "f"}}, 'rest = "F5"', 'act = "f"'),
    ],
)
def test_a_change_leaves_the_rest_of_the_text_alone(change, changes, old, new):
    assert change(MINE, **changes) == (MINE.replace(old, new), None)


@pytest.mark.parametrize(
    "keys",
    [
        'keys = { shop = "z" }',
        'keys.shop = "z"',
        "keys = 3",
        "[keys]",
        "",
        'keys.a = "z"\nbell = false\nkeys.b = "x"',
    ],
)
def test_keys_are_changed_however_their_table_is_written(change, load, keys):
    changes = {"keys": {"shop": "y", "rest": "f5"}, "calm": True}
    text, notice = change(f"# mine\n{keys}\n", **changes)
    assert (load(text), notice) == ((Settings(**changes), None), None)
    assert text.startswith("# mine\n")


def test_what_was_edited_by_hand_during_play_stays(tmp_path):
    (path := tmp_path / "s.toml").write_text('language = "ru"')
    save_settings(path, Settings(calm=True), before=Settings())
    assert load_settings(path) == (Settings(language="ru", calm=True), None)


def test_a_full_disk_leaves_the_old_file(change, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "")

    monkeypatch.setattr(os, "fsync", full)
    text, notice = change(MINE, calm=True)
    assert (text, str(notice)) == (MINE, "The settings could not be saved: The disk is full.")
