"""What all content shares: an id, a name, and the vocabulary of modifiers and triggers."""

from collections.abc import Container, Mapping
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.phrase import Phrase

# Words that a player reads. The mark lets the translation tests find them all.
Prose = Annotated[str, Meta(extra={"prose": True})]
Colour = Annotated[str, Meta(pattern="^#[0-9a-f]{6}$")]
Positive = Annotated[int, Meta(gt=0)]
Count = Annotated[int, Meta(ge=0)]

# A lean is judged by the side that the fish takes; in a move with no side, either lean is "against".
Answer = Literal["reel", "give", "against", "along"]
Reply = Literal[Answer, "heave"]

# Every number that tackle, skills, boons, fittings, weather or tides can move. All start at 0.
Stat = Literal[
    "bite",  # % sooner that fish take
    "twitch",  # % more of the wait that a twitch cuts
    "size",  # % heavier fish
    "luck",  # % more shiny and golden fish
    "rare",  # % more weight in the table for each step of rarity
    "reach",  # metres of cast
    "accuracy",  # % less scatter
    "calm",  # % less often that a wary fish bolts; it also stays longer
    "insight",  # names a shadow when above 20 × its rarity
    "window",  # % longer to strike
    "hook",  # % less wear on the hook's hold; at 100 it never drops
    "reel",  # % line speed
    "margin",  # % more pull that the line takes
    "pull",  # % stronger fish
    "tire",  # % faster that fish tire
    "tell",  # % longer tells
    "snag",  # % longer for a fish to reach a snag
    "heave",  # % more line from a heave
    "critical",  # points of chance of a critical heave
    "breath",  # more heaves in the chest
    "wind",  # % faster that breath returns
    "trance",  # fewer perfect answers for a trance
    "limit",  # % more weight that the rod holds
    "spare-line",  # snaps forgiven in each fight
    "gaff",  # centimetres from the boat at which a heavy fish can be landed
    "clean",  # points of bonus for a clean fight
    "nerve",  # % more nerve from a greedy answer
    "most-nerve",  # points more that nerve can reach
    "daring",  # points less risk in a greedy answer
    "quirky",  # points more chance that a fish has a quirk
    "bait-take",  # points more chance that live bait is taken
    "bait-worth",  # points more, of the bait's worth, that its predator fetches
    "stamina",  # % less fatigue
    "recovery",  # % faster that conditions pass
    "stock",  # more fish at each fishing ground
    "hold",  # places in the hold
    "hull",  # planks
    "stores",  # stores on setting out
    "armour",  # less damage from each blow, down to 1
    "pace",  # % faster between stops
    "sight",  # rows seen on the chart
    "home",  # bonus on the way home
    "checks",  # bonus on every other check
    "edge",  # above 0 checks roll three dice and keep the best two, below 0 the worst two
    "appetite",  # % more stores eaten
    "fray",  # % more wear on the line
    "spare",  # fish saved from a wreck
    "offers",  # more boons to pick from at a shrine
    "haggle",  # % on what a hold fetches, and off a peddler's prices
    "sleepless",  # above 0, no sleep
]
Stats = dict[Stat, int]

Situation = Literal[
    "day",
    "night",
    "rain",  # or a storm
    "fog",
    "fair",  # clear or cloud
    "deep",  # past the middle of the chart
    "damaged",  # half the hull or less
    "laden",  # the hold at least half full
    "heavy",  # fighting a fish of half the rod's limit or more
    "named",  # fighting a named fish
    "trance",
    "afflicted",  # under any condition
    "fresh",  # the hooked fish has over half its stamina
    "tiring",
    "near",  # the hooked fish is over half way in
    "far",
    "nervy",  # nerve of ×1.5 or more
    "timid",  # no nerve
    "odd-phase",  # the second or the fourth phase of a named fish
]

# fish: in the hold. family: boons held of this boon's family. streak: clean fights in a row, 5 at most.
Measure = Literal["fish", "boons", "family", "depth", "damage", "streak"]

TriggerPoint = Literal[
    "hooked",
    "surge",
    "run",
    "leap",
    "perfect",
    "heave",
    "critical",
    "dared",  # a greedy answer came off
    "slipped",  # or did not, or a quirk was misread
    "unpaid",  # a named fish's toll
    "landed",
    "clean",
    "lost",
    "arrive",
    "ground",
    "camp",
    "passed",
    "failed",
]

# Effects are written as { hull = "-1d3", condition = "dizzy" } and happen in that order.
# game/engine/effects/ defines them all.
EffectValue = int | str
Effects = dict[str, EffectValue]

# The ids that content may name, by part of the catalog.
KnownIds = Mapping[str, Container[str]]

# What the career counts, for feats and admissions.
Tally = Literal[
    "casts",
    "landed",
    "clean",
    "night-catches",
    "storm-catches",
    "shiny",
    "golden",
    "species",
    "mastered",
    "trances",
    "dares",  # that came off
    "predators",  # landed on live bait
    "criticals",
    "feints",
    "snapped",
    "voyages",
    "homecomings",
    "wrecks",
    "full-holds",  # came home with one
    "close-shaves",  # came home on two planks or fewer
    "checks",  # passed
    "long-shots",  # passed at one chance in three or worse
    "calmed",
    "deals",
    "boons",
    "pages",
    "tides",
    "lessons",
    "jobs",
    "masterworks",
    "shanties",
    "quests",
    "level",
]


class Data(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Anything read from the assets."""


class Entry(Data, frozen=True, kw_only=True):
    """A table in the assets. Its key is its id."""

    id: str
    name: Prose


class Modifier(Data, frozen=True, kw_only=True):
    """An addition to a stat, perhaps only `when` a situation holds, or once `per` something counted."""

    stat: Stat
    add: int
    when: Situation | None = None
    per: Measure | None = None


class Trigger(Data, frozen=True, kw_only=True):
    """Effects that happen by themselves at some point of a voyage."""

    on: TriggerPoint
    effects: Effects
    chance: Annotated[int, Meta(gt=0, le=100)] = 100
    when: Situation | None = None


class Bend(Data, frozen=True, kw_only=True):
    """A change to the terms of a fish's moves."""

    moves: tuple[str, ...] = ()  # none for all
    when: Situation | None = None
    risk: int = 0  # points more, for the greedy answer
    nerve: int = 0  # % more from it
    tear: int = 0  # % more that its slip takes from the hook
    sets: Count = 0  # thousandths of hold that it restores if it comes off
    ends: bool = False  # the move, if it comes off
    caution: int = 0  # nerve for the safe answer
    frays: Count = 0  # thousandths of hold that the move takes, whatever the answer
    # The rest are for quirks, and put a doubt on the badge.
    wants: Reply | None = None  # in place of the safe answer, which then tears the hook
    learns: bool = False  # the answer that the move had last time is now the wrong one
    dark: bool = False  # the tell is hidden


class Influence(Entry, frozen=True, kw_only=True):
    """Anything with modifiers and triggers that apply while it is held: a boon, a perk, the weather."""

    text: Prose
    modifiers: tuple[Modifier, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    bends: tuple[Bend, ...] = ()


def unknown_id(field: str, wanted: object, part: str) -> Phrase:
    """The loader's complaint about an id that leads nowhere."""
    return Phrase("{field} names “{id}”, which is not among the {part}", field=field, id=wanted, part=part)
