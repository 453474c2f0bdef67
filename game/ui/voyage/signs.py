"""Each kind of stop has a glyph, a colour and a name short enough for the map."""

from typing import NamedTuple

from rich.text import Text

from game.engine.state.voyage import StopKind
from game.phrase import N_
from game.text.effects import stop_name
from game.text.language import say


class Sign(NamedTuple):
    glyph: str
    colour: str
    short: str = ""  # for a language whose full name is longer than this


SIGNS: dict[StopKind, Sign] = {
    "ground": Sign("~", "#9fe3f0", N_("Fishing")),
    "hazard": Sign("!", "#ff9484"),
    "wreck": Sign("×", "#e0b684"),
    "encounter": Sign("&", "#f4b4e4"),
    "camp": Sign("▲", "#a6dc8c"),
    "peddler": Sign("$", "#f2c661"),
    "shrine": Sign("◆", "#d4c0ff"),
    "lair": Sign("●", "#ff7a8c"),
}


def short_name(kind: StopKind) -> str:
    full, short = stop_name(kind), SIGNS[kind].short
    return min(full, say(short), key=len) if short else full


def signpost(kind: StopKind) -> Text:
    return Text(f"{SIGNS[kind].glyph} {short_name(kind)}", SIGNS[kind].colour)
