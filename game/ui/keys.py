"""The keys that a player can rebind, as Textual bindings with ids, and the map of what each key does now."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from string import ascii_lowercase

from textual import events
from textual.binding import Binding

from game.phrase import N_, Phrase, printable
from game.text.language import say
from game.ui.key_names import Layout, parse_key, sent_key, textual_name


def _by_id(*rows: tuple[str, str, str]) -> dict[str, Binding]:
    return {name: Binding(keys, name, description, id=name) for name, keys, description in rows}


# An id is also its name in the settings file. The first key is the one on show.
_PLAY = _by_id(
    ("up", "up,w,k", N_("Reel, twitch, up")),
    ("down", "down,s,j", N_("Give line, down")),
    ("left", "left,a,h", N_("Lean or aim left")),
    ("right", "right,d,l", N_("Lean or aim right")),
    ("act", "space", N_("Cast, strike, heave")),
    ("confirm", "enter", N_("Haul, go on, choose")),
    ("bait", "e", N_("Live bait")),
    ("lure", "f", N_("Next lure")),
    ("pause", "p", N_("Pause")),
)
_GENERAL = _by_id(
    ("help", "?,f1", N_("Help")),
    ("details", "=", N_("All the numbers")),
    ("sound", "~,f2", N_("Sound on or off")),
    ("palette", ":,ctrl+p", N_("All commands")),
    ("back", "escape", N_("Back")),
)
DIRECTIONS = ("up", "down", "left", "right")
# However the rest are bound, these keep their meaning, so that the settings can always be reached.
FIXED = (*DIRECTIONS, "enter", "escape", "tab", "ctrl+c", "ctrl+q", *"0123456789")

_ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}
_NAMES = {"space": N_("space"), "enter": N_("enter"), "escape": N_("esc"), "tab": N_("tab")}


def shared(name: str, label: str = "", action: str = "") -> Binding:
    """Make a screen's binding for a rebindable key. It runs `action_<name>` unless another action is given.

    With a label, marked with N_, it is shown in the key bar.
    """
    return replace((_PLAY | _GENERAL)[name], description=label, action=action or name)


def own_key_id(key: str) -> str:
    """Give the id under which Textual can move a key that a screen has for itself."""
    return f"screen's {key}"


def key_name(key: str) -> str:
    return say(_NAMES[key]) if key in _NAMES else _ARROWS.get(key, key)


class KeyMap:
    """Map keys to actions. A player's key goes before an action's usual ones, and is taken from any other."""

    def __init__(self, rebound: Mapping[str, str], places: Iterable[Binding], arrows: bool = True) -> None:
        """Apply `rebound`, the settings file's table of keys. Without `arrows`, letters are shown instead."""
        self.places = {place.id: place for place in places if place.id}
        self.bindings = _PLAY | self.places | _GENERAL
        self.fault: Phrase | None = None  # the first entry of `rebound` that cannot work
        self._usual = {name: binding.key.split(",") for name, binding in self.bindings.items()}
        self._own: dict[str, str] = {}
        for action, written in rebound.items():
            if fault := self._rebind(action, written):
                self.fault = self.fault or fault
        usual = {key: name for name, keys in self._usual.items() for key in keys if key not in self._own}
        self._actions, self._arrows = self._own | usual, arrows
        self._layout = Layout()

    def key_of(self, event: events.Key) -> str:
        """Name the key as a US layout would send it, unless it is rebound as it is."""
        key = sent_key(event)
        return key if key in self._own else self._layout.to_us(key)

    def action(self, key: str) -> str | None:
        return self._actions.get(key)

    def keys(self, action: str) -> list[str]:
        return [key for key, bound in self._actions.items() if bound == action]

    def name(self, action: str, typing: bool = False) -> str:
        """Name the key to show for an action: while `typing`, one that a text field would not swallow."""
        keys = [key for key in self.keys(action) if not (typing and (len(key) == 1 or key == "space"))]
        if not self._arrows:  # "↓" would be drawn as "v", which is another key
            keys.sort(key=lambda key: key in _ARROWS)
            if keys and keys[0] in _ARROWS:
                return keys[0]
        return key_name(keys[0]) if keys else "-"

    def place_screen_keys(self, wanted: Collection[str], actions: Collection[str]) -> dict[str, str]:
        """Map each key that a screen wants for itself to the key that it gets.

        Where the player has given it to one of the screen's `actions`, the screen gets that action's usual
        letter in exchange, or else a spare one.
        """
        placed = {key: key for key in wanted}
        spare = [letter for letter in ascii_lowercase if letter not in self._actions]
        for key, action in self._own.items():
            if key in wanted and action in actions and key not in self._usual[action]:
                letters = (one for one in (*self._usual[action], *spare) if len(one) == 1)
                taken = {*self._own, *placed.values()}
                placed[key] = next((letter for letter in letters if letter not in taken), key)
        return placed

    def for_textual(self, screen_keys: Mapping[str, str]) -> dict[str, str]:
        """List the bindings that have changed, for `App.set_keymap`. See `place_screen_keys`."""
        reserved = screen_keys.values()
        now = {name: [key for key in self.keys(name) if key not in reserved] for name in self.bindings}
        moved = {own_key_id(key): textual_name(to) for key, to in screen_keys.items() if key != to}
        # Textual would give a binding with no keys its usual ones back.
        return moved | {
            name: ",".join(map(textual_name, keys)) or f"no_key_for_{name}"
            for name, keys in now.items()
            if keys != self._usual[name]
        }

    def _rebind(self, action: str, written: str) -> Phrase | None:
        if action not in self.bindings:
            return Phrase(
                "The settings give a key to “{name}”, but there is no such action.", name=printable(action)
            )
        if not written:
            return None
        if not (key := parse_key(written)):
            return Phrase("The settings name the key “{name}”, but there is no such key.", name=written)
        if key not in FIXED:
            self._own[key] = action
        elif key not in self._usual[action]:
            return Phrase("{key} always keeps its meaning.", key=key_name(key))
        return None
