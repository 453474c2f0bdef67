"""What each key asks of the game on the water, and what the key bar says about it."""

from collections.abc import Collection

from rich.text import Text

from game.engine import commands
from game.engine.core.command import Command
from game.engine.state.fishing import Stance
from game.engine.views import FightView, WaterView
from game.pages.fishing import KeyNamer
from game.phrase import N_
from game.text.language import say
from game.ui import theme
from game.ui.frames.bars import key_bar
from game.ui.keys import KeyMap
from game.ui.widgets import button

STANCES: dict[str, Stance] = {"up": "reel", "down": "give", "left": "left", "right": "right"}
_ACTIONS = {
    "reel": "up",
    "twitch": "up",
    "give": "down",
    "heave": "act",
    "haul": "confirm",
    "go": "confirm",
    "lures": "lure",
}
_AT_A_LANDING = {
    "shop": N_("shop"),
    "rest": N_("rest"),
    "chart": N_("voyage"),
    "lure": N_("lure"),
    "trainers": N_("trainers"),
}
_AFLOAT = {"chart": N_("chart"), "lure": N_("lure")}
_ANYWHERE = {"angler": N_("angler"), "journal": N_("journal"), "quests": N_("quests"), "bench": N_("bench")}


def action_for(command: str) -> str:
    """The key's action for a command that a hint names. A place or a direction is its own action."""
    return _ACTIONS.get(command, command)


def key_namer(keymap: KeyMap) -> KeyNamer:
    return lambda command: keymap.name(action_for(command))


def command_for(action: str, water: WaterView) -> Command | None:
    """The command for a key, or None if it would change nothing or only be refused."""
    if water.fight:
        return _in_a_fight(action, water.fight, water.waiting)
    if line := water.line:
        if action == "act" or (action == "confirm" and water.waiting):
            return None if line.phase == "flying" else commands.Strike()
        return commands.Twitch() if action == "up" and line.can_twitch else None
    if action == "act":
        return commands.Cast()
    if action == "bait":
        return commands.Bait()
    if action in ("left", "right") and water.shadows:
        aimed = next((each.place for each in water.shadows if each.aimed), 0)
        place = max(1, min(len(water.shadows), aimed + (1 if action == "right" else -1)))
        return commands.Aim(place) if place != aimed else None
    return None


def _in_a_fight(action: str, fight: FightView, waiting: bool) -> Command | None:
    if fight.hauling:
        return None
    if stance := STANCES.get(action):
        pushing = fight.dare is not None and fight.dare.key == stance and not fight.daring
        return commands.SetStance(stance) if waiting or pushing or stance != fight.stance else None
    if action == "act":
        return commands.Heave() if fight.can_heave or not fight.breath else None
    if action == "confirm":
        return commands.Haul() if fight.can_haul else commands.Proceed() if waiting else None
    return None


def water_keys(
    water: WaterView, keymap: KeyMap, fished_out: bool, shown: Collection[str], width: int
) -> Text:
    """The keys that matter most come first, and those that do not fit are left to the menu."""

    def key(action: str, label: str) -> Text:
        return key_bar([(action, keymap.name(action), label)])

    def pair(label: str) -> Text:
        left = button(Text.assemble((f"{keymap.name('left')} ", theme.KEY)), "left")
        return left + key("right", label)

    if fight := water.fight:
        keys = [key("up", say("reel")), key("down", say("give line"))]
        keys += [key(side, say("lean")) for side in ("left", "right") if "lean" in shown]
        keys += [key("act", say("heave"))] if "heave" in shown else []
        if fight.can_haul or water.waiting:
            keys.append(key("confirm", say("haul") if fight.can_haul else say("go on")))
        keys += [key("pause", say("pause")), key("details", say("numbers"))]
    elif water.line:
        keys = [key("act", say("strike")), *([key("up", say("twitch"))] if "twitch" in shown else [])]
        keys.append(key("pause", say("pause")))
    else:
        keys = [] if fished_out else [key("act", say("cast")), pair(say("aim"))]
        labels = _AT_A_LANDING if water.stock is None else _AFLOAT
        keys += [key(action, say(label)) for action, label in (labels | _ANYWHERE).items() if action in shown]
    last = [key("back", say("menu")), key("help", say("help"))]
    while sum(each.cell_len + 2 for each in keys + last) > width and len(keys) > 1:
        if water.fight and last:
            last.pop()
        else:
            keys.pop()
    return Text("  ").join(keys + last)
