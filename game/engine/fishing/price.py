"""What a hooked fish would fetch, term by term."""

from msgspec import Struct
from msgspec.structs import replace

from game.engine.boons import holding, stuffs
from game.engine.catalog import Influence
from game.engine.catalog.base import PriceTerm
from game.engine.core.arithmetic import percent, rounded
from game.engine.core.situations import times
from game.engine.core.world import World
from game.engine.events.fishing import Term
from game.engine.fishing.grounds import place_terms
from game.engine.fishing.tables import price_by_weight, richness, wholesale
from game.engine.state import State
from game.engine.state.fishing import Fight, Fish, marked

_LEAST = 10  # % of the price that the worst of terms leaves


class Reckoning(Struct, frozen=True):
    base: int  # by its weight, or by the live bait that it took
    terms: tuple[Term, ...]  # they multiply

    @property
    def price(self) -> int:
        price = self.base
        for term in self.terms:
            price = percent(price, term.percent)
        return price


def reckon(world: World, fight: Fight) -> Reckoning:
    catalog, fish = world.catalog, fight.fish
    species = catalog.species[fish.species]
    # The last fish is let go, as the logbook asks.
    if species.lair and species is catalog.last_fish:
        return Reckoning(0, ())
    terms = (
        [Term(catalog.variants[fish.variant], catalog.variants[fish.variant].price)] if fish.variant else []
    )
    terms += [Term(catalog.quirks[name], catalog.quirks[name].price) for name in fight.quirks]
    start = 100 if species.lair else wholesale(world)
    terms.append(Term("nerve", 100 + fight.nerve))
    if not species.lair:
        terms.append(Term("far", rounded(100 * max(richness(world), start), start)))
        terms += place_terms(world, species.id)
    if fight.blemish is None and not fight.hauling:
        terms.append(Term("clean", 100 + max(0, world.rules.fight.clean_bonus + world.stats["clean"])))
    terms += influence_terms(world, world.state, fight)
    base = fight.worth or max(1, percent(price_by_weight(species, fish.grams), start))
    return Reckoning(base, tuple(term for term in terms if term.percent != 100))


def influence_terms(world: World, state: State, fight: Fight) -> list[Term]:
    """One term for each boon, technique or tide that bears on this fish's price."""
    marks, terms = world.state.fishing.marks, []
    for source in world.influences.sources:
        if source.terms or marks:
            share = max(_LEAST, 100 + marked(marks, source.id))
            for rule in source.terms:
                share = percent(
                    share, max(_LEAST, 100 + rule.add * _times(world, state, fight, rule, source))
                )
            terms += [Term(source, share)] if share != 100 else []
    return terms


def prospect(world: World, fish: Fish, quirks: list[str], baits: int = 0) -> int:
    """What influences would make of a fish that is not yet hooked, in % of its price, as things stand."""
    move = world.catalog.species[fish.species].temper.moves[0]
    fight = Fight(
        fish=fish, start=1, distance=1, drag=1, stamina=1, endurance=1, hold=1000, move=move, quirks=quirks
    )
    fight.baits = baits
    state = world.state
    if voyage := state.voyage:  # as it will be with this cast spent
        state = replace(
            state, voyage=replace(voyage, visit=replace(voyage.visit, spare=voyage.visit.spare + 1))
        )
    return Reckoning(100, tuple(influence_terms(world, state, fight))).price


def settle(world: World, fight: Fight, reckoning: Reckoning) -> None:
    """As a fish is landed: credit the boons that raised its price, and take what their terms cost."""
    if not world.state.voyage:
        return
    holding.credit_catch(world, reckoning.price, reckoning.terms)
    due = [
        rule
        for source in world.influences.sources
        for rule in source.terms
        if (rule.costs or rule.spends) and _times(world, world.state, fight, rule, source)
    ]
    for rule in due:
        stuffs.pay(world, rule.costs)
        if rule.spends:
            stuffs.spend_all(world, rule.spends)


def _times(world: World, state: State, fight: Fight, rule: PriceTerm, source: Influence) -> int:
    if not stuffs.can_pay(world, rule.costs):
        return 0
    return times(world.catalog, state, world.stats, rule, source, fight)
