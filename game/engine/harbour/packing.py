"""Filling the whole kit with one command, from what can best be spared."""

from game.engine.core.command import Command, Refused, need_harbour, refusal
from game.engine.core.world import World
from game.engine.harbour import crafting, shanties, wares
from game.engine.harbour.crafting import Work
from game.engine.harbour.shanties import Sing


class Pack(Command, frozen=True):
    """Do the jobs that make whatever the kit lacks."""

    def check(self, world: World) -> None:
        need_harbour(world)
        if not jobs(world):
            raise Refused("There is nothing more that you can make for it now.")

    def apply(self, world: World) -> None:
        for job in jobs(world):
            # The hours of one job can bring a condition, and so take the rank that the next one needs.
            if not refusal(world, job):
                job.apply(world)


def jobs(world: World) -> list[Work | Sing]:
    """List the jobs in the order done. Together they never need more than the angler has."""
    return [*_from_salvage(world), *_from_the_creel(world), *_song(world)]


def price(world: World) -> int:
    """Give the price of the fish that would be bought back."""
    used = {job.subject for job in _from_the_creel(world)}
    return sum(catch.price for catch in world.state.bench.creel if catch.species in used)


def _from_salvage(world: World) -> list[Work]:
    """List a fly for the dearest fish within the angler's rank, and then planks."""
    bench, found = world.state.bench, []
    demands = bench.mood.demands if bench.mood else {}
    spare = {name: bench.salvage.get(name, 0) - demands.get(name, 0) for name in world.catalog.materials}
    fly = bench.kit.get("fly")
    if max(spare.values()) > 0 and not (fly and wares.fish_of(world.catalog, fly).water == world.water.id):
        flies = (Work("fly-tying", species.id) for species in wares.known_fish(world))
        if tied := next((job for job in flies if not refusal(world, job)), None):
            found.append(tied)
            spare[crafting.most_plentiful(world)] -= 1
    if max(spare.values()) > 0 and not world.state.boat.refit:
        found.append(Work("boatwright", max(spare, key=spare.__getitem__)))
    return found


def _from_the_creel(world: World) -> list[Work]:
    """List a dish and a trophy, from the cheapest fish."""
    bench, coins, found = world.state.bench, world.state.angler.coins, []
    crafts = [
        craft for craft, kind in (("cooking", "dish"), ("taxidermy", "trophy")) if kind not in bench.kit
    ]
    for craft, catch in zip(crafts, sorted(bench.creel, key=lambda catch: catch.price), strict=False):
        if (coins := coins - catch.price) >= 0:
            found.append(Work(craft, catch.species))
    return found


def _song(world: World) -> list[Sing]:
    """Sing to the best known instrument, whenever the inn will pay for one."""
    known = [instrument.familiarity for instrument in world.state.bench.instruments]
    return [] if shanties.ticks_until_tips(world) else [Sing(known.index(max(known)) + 1)]
