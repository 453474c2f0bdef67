"""Coins, the shop, schools, the bench and quests."""

from game.engine.catalog import Craft, Entry, Grade, Material, School, Skill, Species, Tackle, Water
from game.engine.events.base import Event
from game.engine.state import Account
from game.engine.state.harbour import Artifact, Instrument, Quest
from game.phrase import Phrase


class Confirmed(Event, frozen=True):
    """What a command did, in its own words. A result that a rule listens for has an event of its own."""

    phrase: Phrase


class CoinsMoved(Event, frozen=True):
    account: Account
    amount: int


class Bought(Event, frozen=True):
    item: Entry
    price: int


class Upgraded(Event, frozen=True):
    tackle: Tackle
    level: int
    price: int


class Provisioned(Event, frozen=True):
    supply: str
    price: int


class LessonTaken(Event, frozen=True):
    skill: Skill
    school: School
    uses: int
    price: int


class Joined(Event, frozen=True):
    school: School


class OathTaken(Event, frozen=True):
    pass


class JobDone(Event, frozen=True):
    craft: Craft
    subject: Entry  # a species, a material or a fitting
    grade: Grade
    masterwork: bool
    xp: int


class SalvageFound(Event, frozen=True):
    material: Material


class DressingWornOut(Event, frozen=True):
    material: Material


class Sang(Event, frozen=True):
    instrument: Instrument
    form: str
    subject: str
    notes: tuple[int, ...]  # steps of a scale, 0 to 7
    grade: Grade
    tips: int
    paid: bool  # false when the inn has heard one too lately


class MoodStruck(Event, frozen=True):
    craft: Craft


class ArtifactMade(Event, frozen=True):
    artifact: Artifact


class QuestsDrawn(Event, frozen=True):
    count: int


class QuestDone(Event, frozen=True):
    quest: Quest
    species: Species | None
    water: Water | None


class AllQuestsDone(Event, frozen=True):
    bonus: int
