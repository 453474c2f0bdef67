"""Waters, weather, the fish and their moves."""

from typing import Annotated, Literal

from msgspec import Meta

from game.dice import Expression
from game.engine.catalog.base import Answer as Answer
from game.engine.catalog.base import Count, Data, Entry, Positive, Prose, Reply
from game.engine.catalog.influence import Influence


class Reaction(Data, frozen=True, kw_only=True):
    """What one tick of a move does under one answer."""

    tension: int  # the thousandths that the line tends to...
    pull: int = 0  # ...plus this much at the fish's full power
    gain: int = 0  # % of the reel's speed; below 0 the fish takes line
    tire: int = 0  # thousandths of stamina
    loosens: bool = False  # the hook, which is a slip if it goes on
    snag: int = 0  # thousandths of the way to the snag


class HeaveResult(Data, frozen=True, kw_only=True):
    gain: int = 0  # ticks' worth of reeling
    tension: int = 0
    tire: int = 0
    loosens: bool = False  # the hook, which is a slip
    ends: bool = False


class PushRule(Data, frozen=True, kw_only=True):
    """A move's push."""

    answer: Reply
    times: Positive  # hundredths by which it multiplies the nerve, if it comes off
    risk: int  # % that it slips...
    fresh: int = 0  # ...plus this much at the fish's full power...
    far: int = 0  # ...and this much at its full distance
    slip: Literal["red", "hook", "snag"]


class Move(Entry, frozen=True, kw_only=True):
    """Something that a hooked fish does, and what each answer to it brings."""

    tell: Prose
    doing: Prose
    advice: Prose
    ticks: Expression
    safe: Reply
    answers: dict[Answer, Reaction]
    heave: HeaveResult
    push: PushRule | None = None
    restful: bool = False  # a fight on a voyage has one such move at most
    sided: bool = False
    mimics: str | None = None  # a move whose tell this one's resembles
    strains: bool = False  # the line, which is practice in Line control

    @property
    def safe_answer(self) -> Answer:
        """Give the stance that is safe against this move. For a heave it is reeling."""
        return "reel" if self.safe == "heave" else self.safe


class Temper(Data, frozen=True, kw_only=True):
    """A species' way of fighting: its moves in order, over and over, and three percentages."""

    moves: Annotated[tuple[str, ...], Meta(min_length=2)]
    strength: Positive = 100
    stamina: Positive = 100
    tempo: Positive = 100  # how long each move lasts
    cry: Prose = ""  # said as a named fish begins this phase


class Species(Entry, frozen=True, kw_only=True):
    water: str
    journal: Prose
    clue: Prose
    rarity: Annotated[int, Meta(ge=0, le=4)]
    price: Positive  # of a fish of mean weight
    weight: Expression  # grams
    depth: Annotated[int, Meta(ge=1, le=3)]
    day: Count = 0  # its weight in the water's tables
    night: Count = 0
    temper: Temper
    wary: bool = False
    likes: str | None = None  # a weather that doubles its weight in the table
    from_row: Count = 0  # above 0 it lives only on voyages, from this row of the chart on
    arrives: Count = 0  # it comes to its water once this many fish have been landed there
    lair: bool = False  # a named fish
    phases: tuple[Temper, ...] = ()  # a named fish's tempers after the first
    taste: str | None = None  # the lure that draws it
    predator: bool = False  # it takes live bait
    entrance: Prose = ""  # of a named fish


class Quirk(Influence, frozen=True, kw_only=True):
    """A way in which one fish differs from its kind, or a named fish's rule."""

    price: Positive = 100  # %
    fish: str | None = None  # the named fish whose rule it is

    @property
    def misleads(self) -> bool:
        """Say whether the badge's safe answer can be wrong."""
        return any(bend.wants or bend.learns or bend.dark for bend in self.bends)


class Variant(Entry, frozen=True, kw_only=True):
    """A rare form of any fish, such as shiny, which multiplies its price."""

    chance: Positive  # in 10,000
    price: Positive  # %
    within: Positive  # it turns up in this many catches at the latest


class Weather(Influence, frozen=True, kw_only=True):
    then: dict[str, Positive]  # weights of what follows


class Passage(Data, frozen=True, kw_only=True):
    """The shape of a water's voyages."""

    rows: Positive  # the lair's included
    rule: str  # the water's own
    # The kinds of stop in each row, in any order. "camp|peddler" is either.
    recipe: Annotated[tuple[tuple[str, str, str], ...], Meta(min_length=1)]
    bigger: tuple[Count, Count]  # % heavier fish at the first row, and more for each row after it
    peril: int  # added to the need of every check
    home_needs: tuple[Expression, Expression, Expression]  # of the reaches, the nearest first

    def recipe_for(self, row: int) -> tuple[str, ...]:
        """Give a row's recipe. The recipe starts over on a chart that is longer than it."""
        return self.recipe[(row - 1) % len(self.recipe)]


class Water(Entry, frozen=True, kw_only=True):
    """A place to fish, with its licence and its voyages."""

    text: Prose
    licence: Count
    berth: Count  # hours under sail from the River; a journey takes the difference, within limits
    typical: Positive  # the price against which a fish counts as dear or cheap
    usual_grams: Positive  # the weight against which a shadow looks large or small
    bite_ticks: Positive  # the wait for a typical fish by day
    night_bite: Positive  # % of that by night
    drag: Positive  # ticks of plain reeling that a typical fish takes
    pull: Positive  # % strength of its fish
    challenge: Count  # the skill above which its common fish teach nothing
    pace: Positive  # catches in ten minutes, which sizes quests and how long a scare lasts
    quest_bonus: Count
    quirky: Count = 0  # % that a fish dearer than the typical has a quirk
    snag: Prose
    passage: Passage
