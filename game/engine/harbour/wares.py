"""What the crafts make for a voyage's kit, and how good a grade makes it."""

from game.engine.catalog import Catalog, Dish, Species
from game.engine.core.arithmetic import percent
from game.engine.core.world import World
from game.engine.fishing.tables import safe_weight
from game.engine.state.harbour import Ware


def fish_of(catalog: Catalog, ware: Ware) -> Species:
    """Give the species that a fly calls, or that a dish or a trophy was made from."""
    assert ware.species
    return catalog.species[ware.species]


def dish_of(catalog: Catalog, species: Species) -> Dish:
    """Say what a species cooks into."""
    dishes = list(catalog.dishes.values())
    return next((dish for dish in dishes if dish.suits(species)), dishes[-1])


def known_fish(world: World) -> list[Species]:
    """List this water's species that the journal has, if only by rumour, the dearest first."""
    journal = world.state.journal
    known = (
        species
        for species in world.catalog.species.values()
        if species.water == world.water.id and not species.lair
        if species.id in journal.species or species.id in journal.rumours
    )
    return sorted(known, key=lambda species: -species.price)


def called_grams(world: World, species: Species, grade: int) -> int:
    """Give the weight of the fish that a fly calls. It is never too much for the rod."""
    grams = percent(int(species.weight.mean), world.rules.kit.fly_weight[grade])
    return max(1, min(grams, safe_weight(world)))


def trophy_price(world: World, species: Species, grade: int) -> int:
    """Say what a peddler gives for a trophy."""
    return percent(percent(species.price, world.rules.kit.trophy_price), world.catalog.grade(grade).power)
