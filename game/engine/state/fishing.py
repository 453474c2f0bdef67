"""What is in the water, and on the line."""

from typing import Annotated, Literal

from msgspec import Meta, field

from game.engine.catalog.base import Reply
from game.engine.state import ids
from game.engine.state.base import Count, Few, Gauge, Part, Positive, Signed

Stance = Literal["reel", "give", "left", "right"]
LinePhase = Literal["flying", "sinking", "waiting", "nibble", "bite"]
Blemish = Literal["red", "slack", "hook", "snag"]
Alarm = Literal["taut", "slack"]
Baits = Annotated[int, Meta(ge=0, le=3)]  # live baits spent on the way to a fish
Pips = Annotated[int, Meta(ge=0, le=99)]  # on the hook
MOST_NERVE, DEAREST = 10**9, 10**12  # a save must be able to hold any price
Nerve = Annotated[int, Meta(ge=0, le=MOST_NERVE)]  # in hundredths: 100 is ×1
Metres = Annotated[int, Meta(ge=1, le=60)]


class Fish(Part, kw_only=True):
    species: ids.Species
    grams: Positive
    variant: ids.Variant | None = None


class Catch(Fish, kw_only=True):
    """A fish that has been landed, with its price."""

    price: Count


class Step(Part, kw_only=True):
    """One change to a price: it adds coins, adds nerve, and then multiplies nerve."""

    by: str  # "push", "slip", "carried", or the id of an influence
    coins: Count = 0
    nerve: Signed = 0
    times: Count = 100
    faces: list[Signed] = []  # of its dice


class BestCatch(Catch, kw_only=True):
    """A catch with the steps of its price, so that they can be counted again."""

    worth: Count = 0  # the coins that it began with
    steps: list[Step] = []


class LastCatch(Catch, kw_only=True):
    """The fish just landed, for as long as it could go back as live bait."""

    base: Count  # its price by weight alone
    baits: Baits = 0

    @property
    def catch(self) -> Catch:
        return Catch(species=self.species, grams=self.grams, variant=self.variant, price=self.price)


class Shadow(Part, kw_only=True):
    """A fish in sight, not yet hooked."""

    number: Count
    species: ids.Species
    grams: Positive
    distance: Metres
    stays: Count  # ticks
    stray: bool = False
    studied: bool = False
    saw_cast: bool = False
    twitches: Few = 0
    quirks: list[ids.Quirk] = []
    baits: Baits = 0
    worth: Count = 0  # its plain price, if live bait has set it


class Line(Part, kw_only=True):
    """A cast in the water, until a fish is hooked."""

    target: Count | None = None  # a shadow's number
    distance: Metres
    phase: LinePhase = "flying"
    age: Count = 0  # ticks in this phase
    length: Count  # ticks that the phase lasts
    whole_wait: Count = 0
    nibbles: Few = 0  # still to come
    nibbled: bool = False
    twitch_rest: Few = 0


class Push(Part, kw_only=True):
    """The push that the present move offers."""

    answer: Reply
    times: Few  # hundredths by which it multiplies the nerve
    risk: Annotated[int, Meta(ge=0, le=100)]
    tear: Pips  # if it slips
    sets: Pips = 0  # won back if it comes off
    bluff: bool = False  # the move is a feint, so the risk is only for show


class MoveRules(Part, kw_only=True):
    """How the present move will be judged."""

    dare: Push | None = None
    frays: Pips = 0  # that the safe answer costs
    quirk: ids.Quirk | None = None  # it puts the badge in doubt, by one of the next two
    wants: Reply | None = None
    dark: bool = False


class Fight(Part, kw_only=True):
    """A hooked fish, and the gauges of the struggle with it."""

    fish: Fish
    start: Positive  # millimetres, as is the distance
    distance: Count
    drag: Positive  # ticks of plain reeling from the start
    stamina: Annotated[int, Meta(ge=0, le=10**9)]
    endurance: Positive  # the stamina of the fresh fish
    tension: Gauge = 350
    grip: Pips  # left on the hook
    most_grip: Pips
    plan: list[ids.Move] = []  # on a voyage, the moves of this round; the fish comes in as they are made
    stance: Stance = "reel"
    phase: Few = 0
    step: Count = 0  # moves so far in this phase
    move: ids.Move
    side: Literal[-1, 0, 1] = 0
    telling: bool = True
    age: Count = 0  # ticks of this tell or move
    length: Positive = 1
    since_tell: Count = 0  # ticks
    snag: Gauge = 0
    heaved: bool = False
    reeled: bool = False  # in this move
    loosened: Count = 0  # ticks of this move that loosened the hook
    slipped: bool = False  # in this move
    flawed: bool = False  # this move
    perfect: Count = 0  # moves in a row
    blemish: Blemish | None = None  # the cause of the first slip
    alarm: Alarm | None = None
    since_alarm: Count = 0  # ticks
    forgiven: Few = 0  # snaps
    gentle: bool = False
    hauling: bool = False
    quirks: list[ids.Quirk] = []
    twitches: Few = 0
    baits: Baits = 0
    worth: Count = 0  # its plain price, if live bait has set it
    added: Count = 0  # coins, by the steps
    nerve: Nerve = 100
    steps: list[Step] = []
    terms: MoveRules = field(default_factory=MoveRules)
    tries: Few = 0  # pushes tried...
    pushes: Few = 0  # ...and those that came off
    bluffs: Few = 0  # of them, those at a feint, where the push is also the safe answer
    safes: Few = 0
    pressed: bool = False  # a stance has been set since this tell showed
    judged: bool = False  # this move
    answered: dict[ids.Move, Reply] = {}  # the last time, for a fish that learns
    wasted: Count = 0  # millimetres that sound answers would have gained besides


class Mark(Part, kw_only=True):
    """A number that a trigger keeps between events."""

    key: str
    amount: Signed


def marked(marks: list[Mark], key: str) -> int:
    return sum(mark.amount for mark in marks if mark.key == key)


def set_mark(marks: list[Mark], key: str, amount: int) -> None:
    marks[:] = [mark for mark in marks if mark.key != key]
    if amount:
        marks.append(Mark(key=key, amount=amount))


class Fishing(Part, kw_only=True):
    patient: bool = False
    waiting: bool = False  # in patient mode, for an answer
    aim: Count | None = None
    arrivals: Count = 0
    next_arrival: Count = 0  # ticks
    streak: Count = 0  # clean fights in a row
    losses: Count = 0  # in a row
    dry_spell: Count = 0
    quiet_since: Count = 0  # the tick of play from which the wait for a stray is counted
    wary_minutes: Few = 0
    since_variant: dict[ids.Variant, Count] = {}
    shadows: Annotated[list[Shadow], Meta(max_length=12)] = []
    line: Line | None = None
    fight: Fight | None = None
    last_catch: LastCatch | None = None
    carried: Few = 0  # nerve for the next fish
    counts: list[Mark] = []  # towards each trigger's `every`

    def shadow(self, number: int | None) -> Shadow | None:
        """Find the shadow in sight that has this number."""
        for shadow in self.shadows:
            if shadow.number == number:
                return shadow
        return None

    def reel_in(self) -> None:
        """Drop any cast or fight. A predator leaves with the live bait that brought it."""
        self.line = self.fight = self.last_catch = None
        if any(shadow.baits for shadow in self.shadows):
            self.shadows = [shadow for shadow in self.shadows if not shadow.baits]
            self.aim = self.shadows[0].number if self.shadows else None
        self.waiting = False
