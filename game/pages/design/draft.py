"""The choices made so far for a new angler."""

from collections.abc import Collection

from msgspec.structs import replace

from game.engine.catalog import Background, Catalog, Perk
from game.engine.creation import SLOWEST_REFLEXES, Design
from game.pages.words import named
from game.text.language import say

NAMED_TIERS = ("primary", "major", "minor")  # a background names their skills; the rest are "other"


class Draft:
    """It starts from a background; changing a skill or a perk makes the background one's own."""

    def __init__(self, catalog: Catalog, feats: Collection[str]) -> None:
        self.catalog, self.feats = catalog, feats
        self.reflexes, self.ironman = catalog.rules.growth.reflexes, False
        self.take(next(iter(catalog.backgrounds.values())))

    def take(self, background: Background) -> None:
        self.background, self.perks = background, set(background.perks)
        self.skills = list(dict.fromkeys([*_named_skills(background), *self.catalog.skills]))
        self.lifted: str | None = None  # a skill that waits for another to swap with

    @property
    def tiers(self) -> dict[str, list[str]]:
        tiers, rest = {}, self.skills
        for tier in NAMED_TIERS:
            places = len(getattr(self.background, tier))
            tiers[tier], rest = rest[:places], rest[places:]
        return tiers | {"other": rest}

    @property
    def own(self) -> bool:
        moved = any({*self.tiers[tier]} != {*getattr(self.background, tier)} for tier in NAMED_TIERS)
        return moved or self.perks != set(self.background.perks)

    @property
    def title(self) -> str:
        return say("Your own") if self.own else named(self.background)

    def design(self, name: str) -> Design:
        design = Design(name, reflexes=self.reflexes, ironman=self.ironman)
        if not self.own:
            return replace(design, background=self.background.id)
        skills = tuple(self.skills[: len(_named_skills(self.background))])
        return replace(
            design, skills=skills, perks=tuple(perk for perk in self.catalog.perks if perk in self.perks)
        )

    def swap(self, skill: str) -> None:
        if self.lifted:
            first, second = self.skills.index(self.lifted), self.skills.index(skill)
            self.skills[first], self.skills[second] = skill, self.lifted
        self.lifted = None if self.lifted else skill

    def toggle(self, perk: Perk) -> None:
        self.perks = (self.perks ^ {perk.id}) - set(perk.excludes)

    def step_reflexes(self) -> None:
        self.reflexes = (self.reflexes + 1) % (SLOWEST_REFLEXES + 1)


def _named_skills(background: Background) -> tuple[str, ...]:
    return (*background.primary, *background.major, *background.minor)
