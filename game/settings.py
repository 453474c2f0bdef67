"""The player's settings: a file of their own, which never stops the game."""

import os
from pathlib import Path
from typing import Literal

import msgspec

from game.phrase import Phrase, printable
from game.saves import SaveError, cause_of, parse_toml, read_text

_LARGEST = 20_000  # bytes


class Settings(msgspec.Struct, kw_only=True, omit_defaults=True):
    language: Literal["en", "ru"] | None = None  # none for the locale's
    calm: bool = False
    patient: bool = False  # for new anglers; each save has its own
    keys: dict[str, str] = {}


def settings_path() -> Path:
    if chosen := os.environ.get("SLACKWATER_SETTINGS"):
        return Path(os.path.expanduser(chosen))
    import platformdirs

    return platformdirs.user_config_path("slackwater", appauthor=False) / "settings.toml"


def load_settings(path: Path) -> tuple[Settings, Phrase | None]:
    """The settings, and what was wrong with the file, if anything. One bad value does not cost the others."""
    try:
        with path.open("rb") as file:
            table = parse_toml(read_text(file.read(_LARGEST)))
    except FileNotFoundError:
        return Settings(), None
    except (OSError, SaveError) as error:
        cause = cause_of(error) if isinstance(error, OSError) else error.phrase
        return Settings(), Phrase("The settings could not be read: {cause}", cause=cause)
    good, keys, left_out = {}, {}, []
    if isinstance(table.get("keys"), dict):
        for action, key in table.pop("keys").items():
            if isinstance(key, str):
                keys[action] = _tidy(key)
            else:
                left_out.append(f"keys.{action}")
    for name, written in table.items():
        value = _tidy(written) if isinstance(written, str) else written
        if _is_valid(name, value):
            good[name] = value
        else:
            left_out.append(name)
    settings = msgspec.convert({**good, "keys": keys}, Settings)
    if not left_out:
        return settings, None
    return settings, Phrase(
        "The setting “{name}” makes no sense, and was left out.", name=printable(left_out[0])
    )


def save_settings(path: Path, settings: Settings) -> Phrase | None:
    """What went wrong, if anything."""
    import tomli_w

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(tomli_w.dumps(msgspec.to_builtins(settings)), encoding="utf-8")
    except OSError as error:
        return Phrase("The settings could not be saved: {cause}", cause=cause_of(error))
    return None


def _tidy(word: str) -> str:
    return printable(word).lower()


def _is_valid(name: str, value: object) -> bool:
    try:
        msgspec.convert({name: value}, Settings)
    except msgspec.ValidationError:
        return False
    return name in Settings.__struct_fields__
