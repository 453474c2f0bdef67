"""What a player types, into the script language: short forms, bare numbers and an empty line."""

import re

from game.engine import views
from game.engine.game import Game
from game.phrase import printable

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
    "exit": "quit",
    "skills": "angler",
    "status": "look",
    "map": "chart",
}
# The same keys on a Russian layout.
_LATIN = str.maketrans("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm")


def in_full(game: Game, typed: str) -> tuple[str, str]:
    """A verb and the rest of the line."""
    line = printable(" ".join(typed.replace("\ufeff", "").split())).rstrip(".")
    if not line:
        lure = views.line(game)
        return "strike" if lure and lure.phase == "bite" else "go", ""
    if re.fullmatch("[0-9]+", line):
        chart = views.chart(game)
        return "choose" if chart and (chart.choices or chart.shrine) else "cast", line
    first, _, rest = re.sub(r"^([^\W\d]+)([0-9]+)$", r"\1 \2", line).partition(" ")
    latin = first.lower().translate(_LATIN)
    verb, _, rest = f"{ALIASES.get(latin, first.lower())} {rest}".partition(" ")
    rest = rest.strip()
    if verb == "wait" and rest.lower() in ("dawn", "dusk"):
        inn = views.rest(game)
        rest = f"{inn.dawn_in if rest.lower() == 'dawn' else inn.dusk_in}m"
    return ("give", "") if (verb, rest.lower()) == ("give", "line") else (verb, rest)
