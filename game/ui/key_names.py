"""Give each key one name, whatever the layout, Caps Lock or the spelling in a settings file.

A printable key is named by its character ("?"), and any other as Textual names it ("ctrl+r", "f5").
"""

import re
import string
import unicodedata

from textual import events
from textual._keyboard_protocol import FUNCTIONAL_KEYS
from textual.keys import Keys, _character_to_key

# Each layout's characters as xkb has them, and what the same keys send on a US keyboard. Where Arabic and
# Persian put one character on different keys, Persian comes later and wins: there it is on a letter's key.
_LAYOUTS = {
    "Russian": ("йцукенгшщзхъфывапролджэячсмитьбюё", "qwertyuiop[]asdfghjkl:'zxcvbnm,.`"),
    "Ukrainian": ("іїєґ", "s]'\\"),
    "Belarusian, but for its і": ("ў", "o"),
    "Greek": ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
    "Hebrew": ("קראטוןםפשדגכעיחלךףזסבהנמצתץ", "ertyuiopasdfghjkl:zxcvbnm,."),
    "Arabic": ("ضصثقفغعهخحجشسيبلاتنمكئءؤر\ufefbىةو؟", "qwertyuiop[asdfghjkl:zxcvbnm,?"),
    "Persian": ("یکظطزذدپ", "d:zxcbnm"),
    "Korean": ("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ", "qwertyuiopasdfghjklzxcvbnm"),
}
_TO_US = str.maketrans(*map("".join, zip(*_LAYOUTS.values(), strict=True)))
# Signs that lie on a letter's key, by the alphabet of the last letter typed. The first is for before any.
_SIGNS = {"": {"'": "w"}, "HEBREW": {"'": "w", "/": "q"}, "GREEK": {";": "q"}}

_BARE_MODIFIERS = ("shift", "control", "alt", "super", "hyper", "meta", "lock")
_MODIFIER = re.compile(r"(\^)(?=.)|(ctrl|control|ctl|c|alt|option|shift|super|hyper|meta)\s*[-+ ]\s*(?=.)")
_MODIFIER_SPELLINGS = {"^": "ctrl", "c": "ctrl", "ctl": "ctrl", "control": "ctrl", "option": "alt"}
_SPELLINGS = {
    "esc": "escape",
    "return": "enter",
    "spacebar": "space",
    "del": "delete",
    "ins": "insert",
    "pgup": "pageup",
    "pgdn": "pagedown",
}
_NAMED = {*(key.value for key in Keys), *FUNCTIONAL_KEYS.values()}


def sent_key(event: events.Key) -> str:
    """Name the key that the terminal sent, without Shift or Caps Lock. Empty for a bare modifier."""
    name = event.character if event.is_printable and event.character and event.character != " " else event.key
    return "" if "_" in name and name.endswith(_BARE_MODIFIERS) else _unshifted(name.lower())


class Layout:
    """Translate keys to a US keyboard's, following the alphabet that the player types in."""

    def __init__(self) -> None:
        self._alphabet = ""

    def to_us(self, key: str) -> str:
        if len(key) == 1 and key.isalpha():
            self._alphabet = unicodedata.name(key, "").partition(" ")[0]
        return _SIGNS.get(self._alphabet, {}).get(key) or key.translate(_TO_US)


def textual_name(key: str) -> str:
    return _character_to_key(key) if len(key) == 1 else key


def parse_key(written: str) -> str | None:
    """Read a key as people write it: "Ctrl-R", "^r", "Page Up". None if there is no such key."""
    rest, modifiers = written.strip().lower(), set()
    while found := _MODIFIER.match(rest):
        word = found[1] or found[2]
        modifiers.add(_MODIFIER_SPELLINGS.get(word, word))
        rest = rest[found.end() :]
    name = _SPELLINGS.get(rest, rest)
    if (joined := re.sub("[-_ ]", "", name)) in _NAMED:
        name = joined
    elif len(name) > 1 and name not in _NAMED:
        name = next((sign for sign in string.punctuation if textual_name(sign) == name), "")
    if not name:
        return None
    # After a modifier, Textual spells out a sign: "ctrl+comma".
    return _unshifted("+".join([*sorted(modifiers), textual_name(name) if modifiers - {"shift"} else name]))


def _unshifted(key: str) -> str:
    return key if key == "shift+tab" else key.removeprefix("shift+")
