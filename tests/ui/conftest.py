import pytest


@pytest.fixture(autouse=True)
def settings_file(tmp_path, monkeypatch):
    """No test reads or writes the player's own settings."""
    path = tmp_path / "config" / "settings.toml"
    monkeypatch.setenv("SLACKWATER_SETTINGS", str(path))
    return path
