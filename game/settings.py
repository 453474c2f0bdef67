"""The player's settings: a file of their own, which never stops the game."""

import os
import re
import unicodedata
from pathlib import Path
from typing import Any, Literal

import msgspec

from game.phrase import Phrase, printable
from game.saves import LARGEST_FILE, SaveError, cause_of, disk, parse_toml, read_text
from game.saves.paths import aside_path, kept_notice, real_path, user_path

_KEYS_HEADING = re.compile(r"^[ \t]*\[ *keys *\].*\n", re.MULTILINE)
_VALUE = r"""(?:"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|[^\s#]+)"""

ColoursSetting = Literal["true", "256", "16", "none", 256, 16] | None


class Settings(msgspec.Struct, kw_only=True, omit_defaults=True):
    language: Literal["en", "ru"] | None = None  # none for the locale's
    calm: bool = False
    patient: bool = False  # for new anglers; each save has its own
    bell: bool = False  # at a bite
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

    A file that cannot be read is never overwritten. Returns what the player should be told, if anything.
    """
    import tomli_w

    try:
        text = _text_of(path)
        table = parse_toml(text)
        old, new = (
            msgspec.structs.asdict(one) for one in (before or _from_table(parse_toml(text))[0], settings)
        )
        heading = _KEYS_HEADING.search(text)
        top, title, keys = text.partition(heading[0]) if heading else (text, "", "")
        old_keys, new_keys = old.pop("keys"), new.pop("keys")
        if old_keys != new_keys:
            if not isinstance(table.get("keys"), dict):
                table["keys"] = {}
            title, keys = title or "\n[keys]\n", _edited(keys, table["keys"], old_keys, new_keys)
        text, aside = _edited(top, table, old, new) + title + keys, None
        if not _reads_as(text, table):
            text, aside = tomli_w.dumps(table), aside_path(real_path(path))
        path.parent.mkdir(parents=True, exist_ok=True)
        disk.write_file(path, text.encode(), keep_old_as=aside)
    except (OSError, SaveError) as error:
        return Phrase("The settings could not be saved: {cause}", cause=_cause(error))
    return kept_notice(path, aside) if aside else None


def _text_of(path: Path) -> str:
    try:
        data = disk.read_bytes(path, LARGEST_FILE + 1)
    except FileNotFoundError:
        return ""
    if len(data) > LARGEST_FILE:
        raise SaveError("It is over 1 MB.")
    text = read_text(data)
    return text and text.removesuffix("\n") + "\n"


def _edited(lines: str, table: dict[str, Any], old: dict[str, Any], new: dict[str, Any]) -> str:
    """Make each change from `old` to `new` both in a TOML table and in its lines, which it returns."""
    import tomli_w

    for name in old | new:
        if (value := new.get(name)) == old.get(name):
            continue
        line = re.search(rf"^([ \t]*\"?{re.escape(name)}\"?[ \t]*=[ \t]*){_VALUE}(.*\n)", lines, re.MULTILINE)
        if value is None:
            table.pop(name, None)
            lines = lines[: line.start()] + lines[line.end() :] if line else lines
        elif line:
            table[name], written = value, tomli_w.dumps({"x": value}).removeprefix("x = ").strip()
            lines = lines[: line.end(1)] + written + lines[line.start(2) :]
        else:
            table[name], body = value, lines.rstrip("\n")
            lines = f"{body}\n".lstrip("\n") + tomli_w.dumps({name: value}) + lines[len(body) + 1 :]
    return lines


def _reads_as(text: str, table: dict[str, Any]) -> bool:
    try:
        return parse_toml(text) == table
    except SaveError:
        return False


def _cause(error: OSError | SaveError) -> Phrase | str:
    return cause_of(error) if isinstance(error, OSError) else error.phrase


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
