"""The player's settings: a file of their own, which never stops the game."""

import os
import tomllib
from pathlib import Path
from typing import Literal

import msgspec

from game.phrase import Phrase, printable

_LARGEST = 20_000  # bytes


class Settings(msgspec.Struct, kw_only=True, omit_defaults=True):
    language: Literal["en", "ru"] | None = None  # none for the locale's
    calm: bool = False
    patient: bool = False  # for new anglers; each save has its own
    keys: dict[str, str] = {}


def settings_path() -> Path:
    if chosen := os.environ.get("SLACKWATER_SETTINGS"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_config_path("slackwater", appauthor=False) / "settings.toml"


def load_settings(path: Path) -> tuple[Settings, Phrase | None]:
    """The settings, and what was wrong with the file, if anything. One bad value does not cost the others."""
    from game.saves import read_text

    try:
        with path.open("rb") as file:
            table = tomllib.loads(read_text(file.read(_LARGEST)))
    except FileNotFoundError:
        return Settings(), None
    except Exception as error:  # tomllib alone raises three kinds
        return Settings(), Phrase("The settings could not be read: {cause}", cause=printable(str(error)))
    good, fault = {}, None
    for name, value in table.items():
        if _is_valid(name, value):
            good[name] = value
        else:
            fault = Phrase("The setting “{name}” makes no sense, and was left out.", name=printable(name))
    settings = msgspec.convert(good, Settings)
    settings.keys = {action: printable(key).lower() for action, key in settings.keys.items()}
    return settings, fault


def save_settings(path: Path, settings: Settings) -> Phrase | None:
    """What went wrong, if anything."""
    import tomli_w

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(tomli_w.dumps(msgspec.to_builtins(settings)), encoding="utf-8")
    except OSError as error:
        return Phrase("The settings could not be saved: {cause}", cause=error.strerror)
    return None


def _is_valid(name: str, value: object) -> bool:
    try:
        msgspec.convert({name: value}, Settings)
    except msgspec.ValidationError:
        return False
    return name in Settings.__struct_fields__
