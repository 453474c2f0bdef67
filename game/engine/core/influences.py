"""Which boons, techniques, weather and the like bend the rules just now, and their rules by kind."""

from collections.abc import Sequence
from functools import cached_property
from typing import TypeVar, get_args

import msgspec

from game.engine.catalog import Boon, Catalog, Influence
from game.engine.catalog.influence import Bend, Modifier, Pay, Trigger
from game.engine.catalog.voyage import Hardship
from game.engine.catalog.words import Moment, Stat, TriggerPoint
from game.engine.core.chart import ground_here, present_stop
from game.engine.core.situations import held_boons
from game.engine.core.tides import tides_against
from game.engine.state import State

Point = TypeVar("Point", bound=TriggerPoint)
Payers = dict[Moment, list[tuple[Influence, Pay]]]


class Influences:
    """All that bends the rules, in a fixed order. `World.influences` keeps one until `key_of` changes."""

    def __init__(self, catalog: Catalog, state: State) -> None:
        found: list[Influence] = [catalog.weathers[state.clock.weather]]
        found += [catalog.perks[perk] for perk in state.upbringing.perks]
        found += [catalog.techniques[technique] for technique in state.angler.carried]
        found += [catalog.conditions[condition] for condition in sorted(state.body.conditions)]
        if fight := state.fishing.fight:
            found += [catalog.quirks[quirk] for quirk in fight.quirks]
        if state.voyage:
            found += [catalog.fittings[fitting] for fitting in state.boat.fitted]
            found += awake(held_boons(catalog, state), hardship := hardship_here(catalog, state))
            found += [*tides_against(catalog, state), *filter(None, [hardship])]
            if state.expedition and state.expedition.charter:
                found.append(catalog.charters[state.expedition.charter])
            if state.voyage.eaten:
                found.append(catalog.dishes[state.voyage.eaten.dish])
            if ground := ground_here(catalog, state):
                found.append(ground)
            if state.voyage.visit.marked:
                found.append(catalog.water_rules[catalog.waters[state.angler.water].passage.rule])
        self.sources = tuple(found)
        self.plain: dict[Stat, int] = {}  # the sum of the modifiers that always apply
        self.situational: list[tuple[Influence, Modifier]] = []
        for source in found:
            for modifier in source.modifiers:
                if modifier.when or modifier.per or modifier.unless or modifier.needs:
                    self.situational.append((source, modifier))
                else:
                    self.plain[modifier.stat] = self.plain.get(modifier.stat, 0) + modifier.add

    @cached_property
    def triggers(self) -> list[tuple[Influence, int, Trigger]]:
        """List the triggers, each with its number among its source's, from 1."""
        return [(one, *numbered) for one in self.sources for numbered in enumerate(one.triggers, 1)]

    @cached_property
    def bends(self) -> list[tuple[Influence, Bend]]:
        return [(source, bend) for source in self.sources for bend in source.bends]

    @cached_property
    def payers(self) -> Payers:
        return payers_among(self.sources)


def payers_among(sources: Sequence[Influence]) -> Payers:
    """Sort the rules that move a price by their moments. Those that add act before those that multiply."""
    no_coins = any(source.mutes == "coins" for source in sources)
    payers: Payers = {moment: [] for moment in get_args(Moment)}
    for source in sources:
        for pay in source.pays:
            if not (no_coins and pay.coins and isinstance(source, Boon)):
                for moment in acts_at(sources, source, pay.on, adds=pay.times == 100):
                    payers[moment].append((source, pay))
    return {moment: sorted(due, key=lambda one: one[1].times != 100) for moment, due in payers.items()}


def acts_at(
    sources: Sequence[Influence], source: Influence, named: Point, adds: bool = True
) -> list[Point | Moment]:
    """List when a rule acts, once for each time. A boon's rule can be muted, or lent if it adds."""
    if not isinstance(source, Boon):
        return [named]
    points: list[Point | Moment] = [named]
    points += [one.lends[1] for one in sources if adds and one.lends and one.lends[0] == named]
    return [point for point in points if all(one.mutes != point for one in sources)]


def hardship_here(catalog: Catalog, state: State) -> Hardship | None:
    """Give the hardship of the leg being rowed. At a lock there is none."""
    if not (run := state.expedition) or run.moored or not run.hardships:
        return None
    return catalog.hardships[run.hardships[0]]


def awake(boons: list[Boon], hardship: Hardship | None) -> list[Boon]:
    hushed = hardship.hushes if hardship else None
    return boons[1:] if hushed == "first" else boons[:-1] if hushed == "last" else boons


def key_of(state: State) -> bytes:
    """Give all that `Influences` reads of the state. It is encoded because the lists are changed in place."""
    fight, voyage = state.fishing.fight, state.voyage
    afloat = voyage and (
        state.boat.fitted,
        voyage.boons,
        voyage.build.levels,
        voyage.tide,
        (run := state.expedition) and (run.charter, run.hardships[:1], run.moored),
        voyage.eaten and voyage.eaten.dish,
        ((stop := present_stop(voyage)).row, stop.kind, stop.ground),
        voyage.visit.marked and state.angler.water,
    )
    angler = (state.upbringing.perks, state.angler.carried, [*state.body.conditions])
    return msgspec.msgpack.encode((state.clock.weather, angler, fight.quirks if fight else (), afloat))
