"""What all content shares: an id, a name, and the vocabulary of modifiers and triggers."""

from collections.abc import Container, Mapping
from functools import cached_property
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from game.dice import Expression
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
    "deftness",  # % softer tear from a slip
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
    "home",  # dice for the way home
    "home-pips",  # on each of those dice
    "rerolls",  # on the way home, that cost no store
    "jettison",  # more pips from a fish thrown overboard
    "checks",  # bonus on every other check
    "edge",  # above 0 checks roll three dice and keep the best two, below 0 the worst two
    "appetite",  # % more stores eaten
    "fray",  # % more wear on the line
    "spare",  # fish saved from a wreck
    "offers",  # more boons at each pick
    "haggle",  # % on what a hold fetches, and off a peddler's prices
    "toll",  # % more at each lock of an expedition
    "errands",  # more at each lock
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
    "rare",  # the hooked fish has a rarity of 2 or more
    "cheap",  # its kind is worth less than the water's typical fish
    "quirky",  # it has a quirk
    "baited",  # it took live bait
    "gleaming",  # it is shiny or golden
    "tempted",  # it likes the lure that is tied on
    "unhurried",  # it took without a twitch
    "new-kind",  # there is none of its kind in the hold
    "scarred",  # the fight is no longer clean
    "loose",  # the hook has half its hold or less
    "first-cast",  # nothing has been landed at this stop
    "last-cast",  # this stop has no more to give
]

# What each family of boons makes, and its boons spend. Planks are those over a sound hull.
Stuff = Literal["flow", "strain", "stillness", "planks", "luck"]

Measure = Literal[
    Stuff,
    "fish",  # in the hold
    "kinds",  # species in the hold
    "alike",  # fish in the hold of the hooked one's species
    "boons",
    "family",  # boons held of this boon's family
    "families",  # of which a boon is held
    "curses",  # on the boons held
    "depth",
    "damage",
    "stores",
    "streak",  # clean fights in a row, 5 at most
    "here",  # fish landed at this stop
    "nerve",  # points, on the hooked fish
    "perfect",  # answers in a row, in this fight
    "rarity",  # of the hooked fish
    "quirks",
    "baits",  # live baits on the way to it
    "twitches",  # that brought it to the lure
    "metres",  # out, where it was hooked
    "barred",  # stops of the next row to which no way leads
]

TriggerPoint = Literal[
    "cast",
    "twitch",
    "nibble",
    "unhurried",  # a bite that no twitch hurried
    "frightened",  # a fish left before it was hooked
    "baited",  # a catch went back on the hook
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
    "landed",  # situations and measures still see the fish, which is now in the hold
    "clean",
    "lost",
    "released",  # a fish went overboard
    "arrive",
    "ground",
    "fished",  # a ground was fished to its end
    "camp",
    "shrine",
    "wreck",  # a sunken boat was reached
    "passed",
    "failed",
    "boon",  # one was taken
    "skipped",  # a pick
    "spent",  # some of the trigger's `stuff`
    # On the way home. These may only pay, or the odds that were shown would not hold.
    "cleared",  # a reach was met in full
    "knocked",  # or was not
    "jettisoned",
]

# The rolls whose dice an influence can change.
Throw = Literal["checks", "home"]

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
    "tolls",  # paid
    "expeditions",  # that have ended
    "expeditions-won",
    "expedition-tides",  # the highest won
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


class Rule(Data, frozen=True, kw_only=True):
    """What modifiers, triggers, bends and price terms share: when they apply, and how many times over."""

    when: Situation | None = None
    unless: Situation | None = None
    needs: dict[Measure, Positive] = {}  # at least so many
    per: Measure | None = None  # once for each...
    step: Positive = 1  # ...so many of these...
    most: Positive | None = None  # ...up to this many times


class Modifier(Rule, frozen=True, kw_only=True):
    """An addition to a stat."""

    stat: Stat
    add: int


class Trigger(Rule, frozen=True, kw_only=True):
    """Effects that happen by themselves. A trigger fires once at most in a chain, so every chain ends."""

    on: TriggerPoint
    effects: Effects
    chance: Annotated[int, Meta(gt=0, le=100)] = 100
    every: Positive = 1  # only each so many times
    costs: dict[Stuff, Positive] = {}  # it waits until it can be paid for
    moves: tuple[str, ...] = ()  # the fish's moves at which it fires; none for all
    stuff: Stuff | None = None  # for "spent"


class PriceTerm(Rule, frozen=True, kw_only=True):
    """A multiplier of a fish's price, in the reckoning."""

    add: int  # %
    costs: dict[Stuff, Positive] = {}  # needed, and paid when the fish is landed
    spends: Stuff | None = None  # all of it, likewise


class Bend(Rule, frozen=True, kw_only=True):
    """A change to the terms of a fish's moves."""

    moves: tuple[str, ...] = ()  # none for all
    risk: int = 0  # points more, for the greedy answer
    nerve: int = 0  # % more from it
    tear: int = 0  # % more that its slip takes from the hook
    sets: Count = 0  # thousandths of hold that it restores if it comes off
    ends: bool = False  # the move, if it comes off
    caution: int = 0  # nerve for the safe answer
    frays: Count = 0  # thousandths of hold that the move takes, whatever the answer
    becomes: str | None = None  # another move, which the fish makes instead
    # The rest are for quirks, and put a doubt on the badge.
    wants: Reply | None = None  # in place of the safe answer, which then tears the hook
    learns: bool = False  # the answer that the move had last time is now the wrong one
    dark: bool = False  # the tell is hidden


class Influence(Entry, frozen=True, kw_only=True, dict=True):  # the dict holds the cached properties
    """Anything with modifiers and triggers that apply while it is held: a boon, a perk, the weather."""

    text: Prose
    modifiers: tuple[Modifier, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    bends: tuple[Bend, ...] = ()
    terms: tuple[PriceTerm, ...] = ()
    dice: dict[Throw, Expression] = {}  # in place of the usual ones
    # The loader writes these into every "{name}" of the rules, so that the text cannot differ from them.
    figures: dict[str, int] = {}

    @property
    def words(self) -> Phrase:
        """The text, with its figures."""
        return Phrase(self.text, **self.figures)

    @cached_property
    def rules(self) -> tuple[Rule, ...]:
        return (*self.modifiers, *self.triggers, *self.bends, *self.terms)

    @cached_property
    def makes(self) -> set[Stuff]:
        return {stuff for stuff in get_args(Stuff) if any(_makes(one, stuff) for one in self.triggers)}

    @cached_property
    def uses(self) -> set[Stuff]:
        """Those that it counts or spends for something other than more of the same."""
        return {stuff for stuff in get_args(Stuff) if any(_uses(rule, stuff) for rule in self.rules)}


def _makes(trigger: Trigger, stuff: Stuff) -> bool:
    return stuff in trigger.effects and not str(trigger.effects[stuff]).startswith("-")


def _uses(rule: Rule, stuff: Stuff) -> bool:
    if isinstance(rule, Trigger) and set(rule.effects) == {stuff}:
        return False
    if isinstance(rule, Trigger) and rule.stuff == stuff:
        return True
    costs = rule.costs if isinstance(rule, Trigger | PriceTerm) else {}
    return rule.per == stuff or stuff in rule.needs or stuff in costs


def unknown_id(field: str, wanted: object, part: str) -> Phrase:
    """The loader's complaint about an id that leads nowhere."""
    return Phrase("{field} names “{id}”, which is not among the {part}", field=field, id=wanted, part=part)
