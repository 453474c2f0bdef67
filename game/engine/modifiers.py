"""The one mechanism by which skills, tackle, weather, boons, conditions and tides reach the rules."""

from collections.abc import Iterator, Mapping
from typing import get_args

from game.dice import Expression
from game.engine.catalog import Catalog, Influence
from game.engine.catalog.base import Stat, Stats, Throw
from game.engine.situations import held_boons, held_families, times
from game.engine.skills.effective import craft_effect, skill_effect, skill_gives
from game.engine.state import State
from game.engine.state.angler import TOP_LEVEL
from game.engine.tides import tides_against
from game.engine.voyage.chart import ground_here

# Tackle makes these large, so an influence multiplies them: its "25% sooner" then holds with any lure.
_COMPOUNDING: tuple[Stat, ...] = ("bite", "reel", "luck", "size")


class Modifiers:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._abilities_key: object = None
        self._abilities: Stats = {}

    def totals(self, state: State, sources: list[Influence]) -> Stats:
        stats = self._from_abilities(state).copy()
        for gives, share in _from_gear(self._catalog, state):
            _add(stats, gives, share, 100)
        stats["tell"] += (
            state.upbringing.reflexes - self._catalog.rules.growth.reflexes
        ) * self._catalog.rules.growth.reflex_tell
        stats["stamina"] += state.body.spirits // 2
        if state.voyage:
            stats["daring"] += self._catalog.rules.body.daring_of(state.body.spirits)
            if shanty := state.bench.kit.get("shanty"):
                stats["rerolls"] += self._catalog.rules.kit.shanty_rerolls[shanty.grade]
            stats["margin"] -= state.voyage.wear * self._catalog.rules.voyage.wear_margin // 100
            stats["pull"] += state.voyage.rowed_past * self._catalog.rules.voyage.cold_pull
            if not state.voyage.reaches:  # it was begun under rules 1
                stats["hold"] += self._catalog.rules.home.older_hold
        own = [(stat, stats[stat]) for stat in _COMPOUNDING]
        # Situations such as a damaged hull are judged on the plain totals, so no stat depends on itself.
        situational = []
        for source in sources:
            for modifier in source.modifiers:
                if modifier.when or modifier.per or modifier.unless or modifier.needs:
                    situational.append((source, modifier))
                else:
                    stats[modifier.stat] += modifier.add
        extras = [
            (modifier.stat, modifier.add * times(self._catalog, state, stats, modifier, source))
            for source, modifier in situational
        ]
        for stat, amount in extras:
            stats[stat] += amount
        for stat, amount in own:
            stats[stat] += (stats[stat] - amount) * amount // 100
        return stats

    def _from_abilities(self, state: State) -> Stats:
        """The dear part of the sum, which is kept until something that it reads has changed."""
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


def influences(catalog: Catalog, state: State) -> list[Influence]:
    """All that bends the rules just now, in a fixed order."""
    found: list[Influence] = [catalog.weathers[state.clock.weather]]
    found += [catalog.perks[perk] for perk in state.upbringing.perks]
    found += [catalog.techniques[technique] for technique in state.angler.carried]
    found += [catalog.conditions[condition] for condition in sorted(state.body.conditions)]
    if fight := state.fishing.fight:
        found += [catalog.quirks[quirk] for quirk in fight.quirks]
    if state.voyage:
        found += [catalog.fittings[fitting] for fitting in state.boat.fitted]
        found += held_families(catalog, state)
        found += held_boons(catalog, state)
        found += tides_against(catalog, state)
        if state.expedition and state.expedition.charter:
            found.append(catalog.charters[state.expedition.charter])
        if state.voyage.eaten:
            found.append(catalog.dishes[state.voyage.eaten.dish])
        if ground := ground_here(catalog, state):
            found.append(ground)
        if state.voyage.visit.marked:
            found.append(catalog.water_rules[catalog.waters[state.angler.water].passage.rule])
    return found


def bent_dice(catalog: Catalog, state: State, throw: Throw, usual: Expression) -> Expression:
    """The dice for a roll: the usual ones, or the best on average of those that influences bring."""
    bent = [source.dice[throw] for source in influences(catalog, state) if throw in source.dice]
    return max(bent, key=lambda dice: dice.mean, default=usual)


def _from_gear(catalog: Catalog, state: State) -> Iterator[tuple[Mapping[Stat, int], int]]:
    """(what a thing gives, at what % of full power)"""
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
