"""Expands short forms, bare numbers and an empty line into the script language."""

import re

from game.engine import commands, views
from game.engine.game import Game
from game.phrase import printable
from game.script.errors import ScriptError, excerpt

ALIASES = {
    "c": "cast",
    "t": "twitch",
    "s": "strike",
    "r": "reel",
    "g": "give",
    "ll": "lean left",
    "lr": "lean right",
    "h": "heave",
    "l": "look",
    "?": "help",
    "q": "quit",
    "left": "lean left",
    "right": "lean right",
    "fish": "cast",
    "exit": "quit",
    "skills": "angler",
    "status": "look",
    "map": "chart",
}
# The same keys on a Russian layout.
_LATIN = str.maketrans("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm")


def expand(game: Game, typed: str) -> tuple[str, str]:
    """Turn a typed line into a full verb and the rest of the line."""
    line = printable(" ".join(typed.replace("\ufeff", "").split())).rstrip(".")
    if not line:
        return _verb_for_enter(game), ""
    if re.fullmatch("[0-9]+", line):
        return _verb_for_number(game, line), line
    first, _, rest = re.sub(r"^([^\W\d]+)([0-9]+)$", r"\1 \2", line).partition(" ")
    latin = first.lower().translate(_LATIN)
    verb, _, rest = f"{ALIASES.get(latin, first.lower())} {rest}".partition(" ")
    rest = rest.strip()
    if verb == "wait" and rest.lower() in ("dawn", "dusk"):
        inn = views.rest(game)
        rest = f"{inn.dawn_in if rest.lower() == 'dawn' else inn.dusk_in}m"
    return ("give", "") if (verb, rest.lower()) == ("give", "line") else (verb, rest)


def _verb_for_enter(game: Game) -> str:
    """Choose what an empty line does. It never spends coins, answers a scene or moves the boat."""
    seen, chart = views.water(game), views.chart(game)
    if seen.line:
        return "strike" if seen.line.phase == "bite" else "go"
    return (
        "cast" if seen.shadows and not (game.refusal(commands.Cast()) or (chart and chart.choices)) else "go"
    )


def _verb_for_number(game: Game, number: str) -> str:
    chart = views.chart(game)
    if views.way_home(game):
        raise ScriptError("The dice are placed for you. Type “run home”, or “reroll”.")
    if chart and (chart.choices or chart.picking or (chart.toll and chart.toll.moored)):
        return "choose"
    # One number too many at the end of a ground's fish must not move the boat.
    if chart and chart.ways and not chart.fish_here and not views.fight(game):
        raise ScriptError(
            "There are no fish here. To go on, type: {command}", command=f"row {excerpt(number)}"
        )
    return "cast"
