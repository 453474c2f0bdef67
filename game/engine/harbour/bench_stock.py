"""Update the bench's stock after each catch: the creel, the wear on dressings, and salvage."""

from game.engine import events
from game.engine.core.listening import hears
from game.engine.core.world import World
from game.engine.fishing.tables import price_by_weight
from game.engine.state.fishing import Catch


@hears(events.Landed)
def hear(world: World, event: events.Landed) -> None:
    """Put a catch in the creel, wear the lure's dressings, and perhaps find salvage."""
    bench, rules, dice = world.state.bench, world.rules.bench, world.stream("bench")
    if not event.species.lair and not event.variant:
        others = [catch for catch in bench.creel if catch.species != event.species.id]
        # A fish is bought back without its boons and its nerve.
        price = price_by_weight(event.species, event.grams) if event.held or event.beats else event.price
        fresh = Catch(species=event.species.id, grams=event.grams, price=price)
        bench.creel = [*others, fresh][-rules.creel :]
    for dressing in list(bench.dressings):
        dressing.fish -= 1
        if dressing.fish <= 0:
            bench.dressings.remove(dressing)
            world.emit(events.DressingWornOut(world.catalog.materials[dressing.material]))
    if not dice.randrange(rules.find) and world.tally("landed") > rules.find_after:
        material = dice.pick(list(world.catalog.materials.values()))
        # Whoever is in a strange mood finds what they are looking for.
        for name, count in sorted(bench.mood.demands.items()) if bench.mood else ():
            if bench.salvage.get(name, 0) < count:
                material = world.catalog.materials[name]
        bench.salvage[material.id] = bench.salvage.get(material.id, 0) + 1
        world.emit(events.SalvageFound(material))


def digest_meal(world: World, minutes: int) -> None:
    bench = world.state.bench
    if bench.meal:
        bench.meal.minutes -= minutes
        if bench.meal.minutes <= 0:
            bench.meal = None
            world.refresh()
