"""The catalog: all content, read-only. `game.content` builds it from the assets."""

# mypy: implicit-reexport
from msgspec import Struct

from game.engine.catalog.angler import (
    Ability,
    Attribute,
    Background,
    Condition,
    Craft,
    Dish,
    Grade,
    Material,
    Perk,
    Profession,
    School,
    Skill,
    Technique,
    Trait,
    WordList,
)
from game.engine.catalog.base import Entry, Prose
from game.engine.catalog.boons import Boon, Family
from game.engine.catalog.fish import Move, Quirk, Species, Variant, Water, Weather
from game.engine.catalog.glossary import Term
from game.engine.catalog.grounds import Ground, WaterRule
from game.engine.catalog.home import Person, Request, Work
from game.engine.catalog.influence import Influence
from game.engine.catalog.retired import Retired
from game.engine.catalog.rules import Rules
from game.engine.catalog.tackle import Rod, Tackle
from game.engine.catalog.voyage import (
    Charter,
    Creature,
    Feat,
    Fitting,
    Hardship,
    LogbookPage,
    Reach,
    Scene,
    Tide,
)


class Catalog(Struct, frozen=True, eq=False):
    """All content, by part and id. Each table keeps the order of its file, which the screens follow."""

    rules: Rules
    words: dict[WordList, tuple[Prose, ...]]
    waters: dict[str, Water]
    weathers: dict[str, Weather]
    species: dict[str, Species]
    variants: dict[str, Variant]
    moves: dict[str, Move]
    rods: dict[str, Rod]
    lures: dict[str, Tackle]
    skills: dict[str, Skill]
    techniques: dict[str, Technique]
    crafts: dict[str, Craft]
    ranks: dict[str, Entry]
    attributes: dict[str, Attribute]
    professions: dict[str, Profession]
    backgrounds: dict[str, Background]
    perks: dict[str, Perk]
    traits: dict[str, Trait]
    schools: dict[str, School]
    conditions: dict[str, Condition]
    dishes: dict[str, Dish]
    materials: dict[str, Material]
    grades: dict[str, Grade]
    scenes: dict[str, Scene]
    creatures: dict[str, Creature]
    families: dict[str, Family]
    boons: dict[str, Boon]
    fittings: dict[str, Fitting]
    feats: dict[str, Feat]
    tides: dict[str, Tide]
    hardships: dict[str, Hardship]
    charters: dict[str, Charter]
    pages: dict[str, LogbookPage]
    quirks: dict[str, Quirk]
    grounds: dict[str, Ground]
    water_rules: dict[str, WaterRule]
    reaches: dict[str, Reach]
    people: dict[str, Person]
    requests: dict[str, Request]
    works: dict[str, Work]
    glossary: dict[str, Term]
    retired: dict[str, dict[str, Retired]]  # by part and id

    def recorded(self, part: str, entry_id: str) -> Entry:
        """Give the entry that a record of the past names, whether live or retired."""
        entry: Entry = getattr(self, part).get(entry_id) or self.retired[part][entry_id]
        return entry

    def ability(self, ability_id: str) -> Ability:
        """Give a skill or a craft."""
        return self.skills.get(ability_id) or self.crafts[ability_id]

    def influence(self, influence_id: str) -> Entry:
        """Find whatever moved a price, even if it has since been retired."""
        parts = ("boons", "techniques", "dishes", "hardships", "tides", "charters", "quirks", "grounds")
        tables = [*(getattr(self, part) for part in parts), *self.retired.values()]
        found = (table[influence_id] for table in tables if influence_id in table)
        return next(found, None) or Entry(id=influence_id, name="?")

    def grade(self, number: int) -> Grade:
        return list(self.grades.values())[number]

    def named_fish(self, water: str) -> list[Species]:
        """List the water's named fish; the last water has the last fish after its own."""
        return [species for species in self.species.values() if species.lair and species.water == water]

    def first_techniques(self, skills: tuple[str, ...]) -> list[Technique]:
        first = min(self.rules.techniques.prices)
        return [one for one in self.techniques.values() if one.skill in skills and one.at == first]

    def tested_at(self, ground: Ground) -> list[Skill]:
        return [skill for skill in self.skills.values() if ground.id in skill.grounds]

    def opened_by(self, feat: Feat) -> tuple[Entry, ...]:
        """List the boons, fittings, backgrounds and charters that a feat unlocks."""
        locked: tuple[Boon | Fitting | Background, ...]
        locked = (*self.boons.values(), *self.fittings.values(), *self.backgrounds.values())
        charters = (charter for charter in self.charters.values() if charter.feat == feat.id)
        return (*(entry for entry in locked if entry.feat == feat.id), *charters)

    @property
    def last_fish(self) -> Species:
        """Give the fish of the last voyage, which ends the story."""
        return self.named_fish(next(reversed(self.waters)))[-1]

    @property
    def retired_ids(self) -> set[str]:
        """List each retired id after its part, such as "boons.romp"."""
        return {f"{part}.{one}" for part, ids in self.retired.items() for one in ids}

    @property
    def flags(self) -> set[str]:
        """List every flag that a scene can set."""
        return {
            str(outcome.effects["flag"])
            for scene in self.scenes.values()
            for choice in scene.choices
            for outcome in (choice.success, choice.failure)
            if outcome and "flag" in outcome.effects
        }
