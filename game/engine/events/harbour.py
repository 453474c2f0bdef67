"""Coins, the shop, schools, the bench and quests."""

from game.engine.catalog import Craft, Dish, Entry, Grade, Material, School, Skill, Species, Tackle, Water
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


class FlyTiedOn(Event, frozen=True):
    """Its fish will come at the next ground."""

    species: Species


class FishCalled(Event, frozen=True):
    species: Species
    grams: int


class DishEaten(Event, frozen=True):
    dish: Dish
    stops: int  # for which it lasts, after this one


class DishWoreOff(Event, frozen=True):
    dish: Dish


class TrophyGiven(Event, frozen=True):
    species: Species
    price: int  # from a peddler; 0 at a shrine


class ShantySung(Event, frozen=True):
    """On a voyage."""

    spirits: int  # 0 if it went on a reroll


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
