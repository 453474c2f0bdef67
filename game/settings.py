"""The player's settings: a file of their own, which never stops the game."""

import os
import unicodedata
from collections.abc import MutableMapping
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from game.phrase import Phrase, printable
from game.saves import LARGEST_FILE, SaveError, cause_of, disk, parse_toml, read_text
from game.saves.paths import user_path

ColoursSetting = Literal["true", "256", "16", "none", 256, 16] | None


class Settings(msgspec.Struct, kw_only=True, omit_defaults=True):
    language: Literal["en", "ru"] | None = None  # none for the locale's
    calm: bool = False
    patient: bool = False  # for new anglers; each save has its own
    bell: bool = False  # at a bite
    sound: bool = False
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 70
    all_places: bool = False  # on show from the start
    keys: dict[str, str] = {}
    # With none, these two follow the terminal.
    colours: ColoursSetting = None
    ascii: bool | None = None


def settings_path() -> Path:
    if chosen := os.environ.get("SLACKWATER_SETTINGS"):
        return user_path(chosen)
    import platformdirs

    return platformdirs.user_config_path("slackwater", appauthor=False) / "settings.toml"


def load_settings(path: Path) -> tuple[Settings, Phrase | None]:
    """Read the settings, and say what was wrong with them, if anything. A bad value costs only itself."""
    try:
        return _from_table(parse_toml(_text_of(path)))
    except (OSError, SaveError) as error:
        return Settings(), Phrase("The settings could not be read: {cause}", cause=_cause(error))


def save_settings(path: Path, settings: Settings, before: Settings | None = None) -> Phrase | None:
    """Write what differs from `before`, or else from the file, and leave the rest of its text alone.

    A file that cannot be read is never overwritten. Return the reason if it fails.
    """
    import tomlkit.exceptions

    try:
        text = _text_of(path)
        in_file = _from_table(parse_toml(text))[0]
        old, new = map(msgspec.structs.asdict, (before or in_file, settings))
        document = tomlkit.parse(text)
        for action, key in _changes(old.pop("keys"), new.pop("keys")).items():
            if not isinstance(document.get("keys"), dict):
                document["keys"] = {}
            # Looked up each time, since tomlkit's view of scattered dotted keys goes stale after a deletion.
            _put(document.setdefault("keys"), action, key)
        for name, value in _changes(old, new).items():
            _put(document, name, value)
        path.parent.mkdir(parents=True, exist_ok=True)
        disk.write_file(path, document.as_string().encode())
    except (OSError, SaveError, tomlkit.exceptions.TOMLKitError) as error:
        return Phrase("The settings could not be saved: {cause}", cause=_cause(error))
    return None


def _text_of(path: Path) -> str:
    try:
        data = disk.read_bytes(path, LARGEST_FILE + 1)
    except FileNotFoundError:
        return ""
    if len(data) > LARGEST_FILE:
        raise SaveError("It is over 1 MB.")
    text = read_text(data)
    return text and text.removesuffix("\n") + "\n"


def _changes(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    return {name: new.get(name) for name in old | new if new.get(name) != old.get(name)}


def _put(table: MutableMapping[str, Any], name: str, value: object) -> None:
    if value is None:
        table.pop(name, None)
    else:
        table[name] = value


def _cause(error: Exception) -> Phrase | str:
    if isinstance(error, OSError):
        return cause_of(error)
    return error.phrase if isinstance(error, SaveError) else str(error)


def _from_table(table: dict[str, Any]) -> tuple[Settings, Phrase | None]:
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


def _tidy(word: str) -> str:
    return unicodedata.normalize("NFC", printable(word)).lower()


def _is_valid(name: str, value: object) -> bool:
    try:
        msgspec.convert({name: value}, Settings)
    except msgspec.ValidationError:
        return False
    return name in Settings.__struct_fields__
