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


def test_one_bad_key_does_not_cost_the_others(load):
    settings, fault = load('[keys]\nreel = 1\ngive = "k"')
    assert settings.keys == {"give": "k"}
    assert "“keys.reel”" in str(fault)


def test_a_space_from_a_web_page_is_pointed_at(load):
    assert str(load("calm =\u00a0true")[1]).endswith("calm =<U+00A0>true")


def test_a_tilde_in_the_variable_is_the_home_folder(monkeypatch, tmp_path):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.setenv("SLACKWATER_SETTINGS", "~/mine.toml")
    assert settings_path() == tmp_path / "mine.toml"
