"""What a hooked fish would fetch, term by term."""

from msgspec import Struct

from game.engine.arithmetic import percent
from game.engine.events.fishing import Term
from game.engine.fishing.tables import price_by_weight, richness
from game.engine.state.fishing import Fight
from game.engine.voyage.grounds import place_terms
from game.engine.world import World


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
    terms.append(Term("nerve", 100 + fight.nerve))
    if not species.lair:
        terms.append(Term("far", richness(world)))
        terms += place_terms(world, species.id)
    if fight.blemish is None and not fight.hauling:
        terms.append(Term("clean", 100 + max(0, world.rules.fight.clean_bonus + world.stats["clean"])))
    base = fight.worth or price_by_weight(species, fish.grams)
    return Reckoning(base, tuple(term for term in terms if term.percent != 100))
