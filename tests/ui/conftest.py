import pyperclip
import pytest


@pytest.fixture(autouse=True)
def settings_file(tmp_path, monkeypatch):
    """No test reads or writes the player's own settings."""
    path = tmp_path / "config" / "settings.toml"
    monkeypatch.setenv("SLACKWATER_SETTINGS", str(path))
    return path


@pytest.fixture(autouse=True)
def clipboard(monkeypatch):
    """Give all that is copied, and leave the real clipboard alone."""
    copied = []
    monkeypatch.setattr(pyperclip, "copy", copied.append)
    monkeypatch.setattr(pyperclip, "paste", lambda: copied[-1])
    return copied
