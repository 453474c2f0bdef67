"""The one key map: what each key means, whatever the layout or the state of Caps Lock."""

from collections.abc import Mapping
from dataclasses import dataclass

from textual import events

from game.phrase import N_
from game.text.language import say

# Each action's name and keys. The first key is the one on show.
ACTIONS: dict[str, tuple[str, tuple[str, ...]]] = {
    "up": (N_("Reel, twitch, up"), ("up", "w", "k")),
    "down": (N_("Give line, down"), ("down", "s", "j")),
    "left": (N_("Lean or aim left"), ("left", "a", "h")),
    "right": (N_("Lean or aim right"), ("right", "d", "l")),
    "act": (N_("Cast, strike, heave"), ("space",)),
    "confirm": (N_("Haul, go on, choose"), ("enter",)),
    "pause": (N_("Pause"), ("p",)),
}
_LAST: dict[str, tuple[str, tuple[str, ...]]] = {
    "help": (N_("Help"), ("?", "f1")),
    "palette": (N_("All commands"), (":", "ctrl+p")),
    "back": (N_("Back"), ("escape",)),
}
DIRECTIONS = ("up", "down", "left", "right")
# However the rest are bound, these keep their meaning, so that the settings can always be reached.
FIXED = (*DIRECTIONS, "enter", "escape", "tab", "ctrl+c", "ctrl+q", *"0123456789")

_LATIN = str.maketrans("йцукенгшщзхъфывапролджэячсмитьбюё", "qwertyuiop[]asdfghjkl:'zxcvbnm,.`")
_MODIFIERS = ("shift", "control", "alt", "super", "hyper", "meta", "lock")
_ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}
_NAMES = {"space": N_("space"), "enter": N_("enter"), "escape": N_("esc"), "tab": N_("tab")}


@dataclass(frozen=True, slots=True)
class Key:
    """A screen's key: it calls the screen's `action_<action>`, and is in the key bar if it has a label.

    Without a `key`, the action is one of ACTIONS and the player's key map says which.
    """

    action: str
    label: str = ""  # marked with N_
    key: str | None = None


def key_of(event: events.Key) -> str:
    """The key as a US keyboard without Caps Lock would send it; empty for a bare modifier."""
    name = event.character if event.is_printable and event.character and event.character != " " else event.key
    if "_" in name and name.endswith(_MODIFIERS):
        return ""
    name = name.lower().translate(_LATIN)
    return name.removeprefix("shift+") if name != "shift+tab" else name


def key_name(key: str) -> str:
    return say(_NAMES[key]) if key in _NAMES else _ARROWS.get(key, key)


class KeyMap:
    def __init__(
        self,
        rebound: Mapping[str, str],
        places: Mapping[str, tuple[str, tuple[str, ...]]],
        arrows: bool = True,
    ) -> None:
        """A key of the player's own goes before an action's usual ones, and is taken from any other."""
        self.places, self.actions = tuple(places), {**ACTIONS, **places, **_LAST}
        own = {
            key: action
            for action, key in rebound.items()
            if action in self.actions and key and key not in FIXED
        }
        usual = {key: action for action, (_, keys) in self.actions.items() for key in keys if key not in own}
        self._actions, self._arrows = own | usual, arrows

    def action(self, key: str) -> str | None:
        return self._actions.get(key)

    def keys(self, action: str) -> list[str]:
        return [key for key, bound in self._actions.items() if bound == action]

    def name(self, action: str) -> str:
        """The key to show for an action. Where ↓ would have to be drawn as "v", a letter is shown."""
        keys = sorted(self.keys(action), key=lambda key: key in _ARROWS and not self._arrows)
        return key_name(keys[0]) if keys else "-"
