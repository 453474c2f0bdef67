"""The one mechanism by which skills, tackle, weather, boons, conditions and tides reach the rules."""

from collections.abc import Iterator, Mapping
from typing import get_args

from game.dice import Expression
from game.engine.catalog import Catalog
from game.engine.catalog.words import Stat, Stats, Throw
from game.engine.core.effective import craft_effect, skill_effect, skill_gives
from game.engine.core.influences import Influences
from game.engine.core.situations import times
from game.engine.state import State
from game.engine.state.angler import TOP_LEVEL

# Tackle makes these large, so an influence multiplies them: its "25% sooner" then holds with any lure.
_COMPOUNDING: tuple[Stat, ...] = ("bite", "reel", "luck", "size")


class Modifiers:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._abilities_key: object = None
        self._abilities: Stats = {}
        self._gear_key: object = None
        self._equipped: Stats = {}

    def totals(self, state: State, influences: Influences) -> Stats:
        stats = self._from_abilities_and_gear(state).copy()
        stats["tell"] += (
            state.upbringing.reflexes - self._catalog.rules.growth.reflexes
        ) * self._catalog.rules.growth.reflex_tell
        stats["stamina"] += state.body.spirits // 2
        if state.voyage and (shanty := state.bench.kit.get("shanty")):
            stats["rerolls"] += self._catalog.rules.kit.shanty_rerolls[shanty.grade]
        own = [(stat, stats[stat]) for stat in _COMPOUNDING]
        for stat, amount in influences.plain.items():
            stats[stat] += amount
        # Situations such as a damaged hull are judged on the plain totals, so no stat depends on itself.
        extras = [
            (modifier.stat, modifier.add * times(self._catalog, state, stats, modifier, source))
            for source, modifier in influences.situational
        ]
        for stat, amount in extras:
            stats[stat] += amount
        for stat, amount in own:
            stats[stat] += (stats[stat] - amount) * amount // 100
        return stats

    def _from_abilities_and_gear(self, state: State) -> Stats:
        """Add up abilities and gear. The sum is kept until one of them changes."""
        angler, bench, fight = state.angler, state.bench, state.fishing.fight
        abilities = self._from_abilities(state)
        trophy = bench.trophies.get(fight.fish.species) if fight else None
        key = (
            abilities,
            (angler.rod, angler.rod_level, angler.lure, angler.lure_level, angler.tied),
            [(dressing.material, dressing.grade) for dressing in bench.dressings],
            bench.meal and bench.meal.grade,
            bench.artifact and bench.artifact.craft,
            trophy,
        )
        if key != self._gear_key:
            self._gear_key, self._equipped = key, abilities.copy()
            for gives, share in _from_gear(self._catalog, state):
                _add(self._equipped, gives, share, 100)
        return self._equipped

    def _from_abilities(self, state: State) -> Stats:
        """Give the dear part of the sum, which is kept until something that it reads has changed."""
        key = (
            [(skill.value, skill.rust) for skill in state.skills.values()],
            [(name, craft.xp, craft.rust) for name, craft in state.crafts.items()],
            [attribute.value for attribute in state.attributes.values()],
            [*state.body.conditions],
            state.voyage and state.voyage.tide,
            state.expedition and [*state.expedition.lessons],
        )
        if key != self._abilities_key:
            catalog, growth = self._catalog, self._catalog.rules.growth
            stats: Stats = dict.fromkeys(get_args(Stat), 0)
            for skill in catalog.skills.values():
                if skill.gives:
                    _add(stats, skill_gives(growth, skill, skill_effect(catalog, state, skill.id)), 1, 1)
            for craft in catalog.crafts.values():
                _add(stats, craft.gives, craft_effect(catalog, state, craft.id), growth.legendary)
            for attribute in catalog.attributes.values():
                _add(
                    stats, attribute.gives, state.attributes[attribute.id].value - growth.attribute_start, 100
                )
            self._abilities_key, self._abilities = key, stats
        return self._abilities


def bent_dice(influences: Influences, throw: Throw, usual: Expression) -> Expression:
    """Give the dice for a roll: the usual ones, or the best on average of those that influences bring."""
    bent = [source.dice[throw] for source in influences.sources if throw in source.dice]
    return max(bent, key=lambda dice: dice.mean, default=usual)


def _from_gear(catalog: Catalog, state: State) -> Iterator[tuple[Mapping[Stat, int], int]]:
    """Yield what each thing gives, and at what % of full power."""
    angler, bench, fight = state.angler, state.bench, state.fishing.fight
    for tackle, level in (
        (catalog.rods[angler.rod], angler.rod_level),
        (catalog.lures[angler.lure_tied], TOP_LEVEL if angler.tied else angler.lure_level),
    ):
        yield {stat: levels[level - 1] for stat, levels in tackle.stats.items()}, 100
    for dressing in bench.dressings:
        yield catalog.materials[dressing.material].dressing, catalog.grade(dressing.grade).power
    if bench.meal:
        yield catalog.rules.bench.meal, catalog.grade(bench.meal.grade).power
    if bench.artifact:
        yield catalog.crafts[bench.artifact.craft].artifact_gives, 100
    if fight and fight.fish.species in bench.trophies:
        yield catalog.rules.bench.trophy, catalog.grade(bench.trophies[fight.fish.species]).power


def _add(stats: Stats, gives: Mapping[Stat, int], share: int, whole: int) -> None:
    for stat, amount in gives.items():
        stats[stat] += amount * share // whole
