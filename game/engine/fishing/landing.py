"""How a fight ends."""

from typing import Any

from msgspec.structs import asdict

from game.engine import events
from game.engine.angler.conditions import afflict, cure
from game.engine.core import ledger
from game.engine.core.arithmetic import clamp
from game.engine.core.situations import holds
from game.engine.core.world import World
from game.engine.events.fishing import Loss, Mistake
from game.engine.fishing import price, shadows
from game.engine.fishing.tables import rod_for
from game.engine.state.fishing import BestCatch, Fight, LastCatch

_GRANDEST = 3


def land(world: World, fight: Fight) -> None:
    catalog, state, fish = world.catalog, world.state, fight.fish
    species, shown = catalog.species[fish.species], len(fight.steps)
    price.act(world, fight, "landed")
    worth, total = price.worth(catalog, fight), price.standing(catalog, fight).total
    landed = events.Landed(
        species,
        grams=fish.grams,
        variant=catalog.variants.get(fish.variant or ""),
        price=total,
        worth=worth,
        nerve=fight.nerve,
        beats=price.beats(catalog, worth, fight.steps),
        shown=shown,
        grandeur=_grandeur(world, total),
        blemish=fight.blemish,
        hauled=fight.hauling,
        heavy=holds(catalog, state, world.stats, "heavy"),
        held=state.voyage is not None,
        baits=fight.baits,
    )
    fight.distance = 0
    _end(world, fight)
    state.fishing.losses = 0
    if not fight.hauling:
        state.fishing.streak = state.fishing.streak + 1 if landed.clean else 0
    world.emit(landed)
    caught: dict[str, Any] = asdict(fish) | {"price": total}
    last = LastCatch(**caught, base=price.plain_worth(catalog, fight), baits=fight.baits)
    state.fishing.last_catch = None if species.lair else last
    if not (voyage := state.voyage):
        ledger.earn(world, "catches", total)
        return
    voyage.landed += 1
    voyage.named_landed = voyage.named_landed or species.lair
    if species.lair and species.id not in state.journal.pages:
        voyage.bearings += world.rules.voyage.page_bearings
    if worth:
        voyage.hold.append(last.catch)
    if total > (voyage.best.price if voyage.best else 0):
        voyage.best = BestCatch(**caught, worth=worth, steps=fight.steps)


def _grandeur(world: World, total: int) -> int:
    """Count how many times over a price doubles the usual: that of this hold, or else of the water."""
    hold = world.state.voyage.hold if world.state.voyage else []
    usual = max(world.water.typical, sum(catch.price for catch in hold) // max(1, len(hold)))
    return clamp((total // usual).bit_length() - 1, 0, _GRANDEST)


def lose(world: World, fight: Fight, cause: Loss, mistake: Mistake | None = None) -> None:
    fishing = world.state.fishing
    _end(world, fight)
    shadows.scare(world)
    fishing.streak = 0
    fishing.losses += 1
    world.emit(events.Lost(world.catalog.species[fight.fish.species], cause, fight.fish.grams, mistake))
    if fishing.losses >= world.rules.body.rage_after:
        fishing.losses = 0
        afflict(world, "rage")


def lose_to_weight(world: World, fight: Fight) -> None:
    grams, limit = fight.fish.grams, world.rod_limit
    rod, level = rod_for(world, grams) or (None, 0)
    lose(world, fight, "too-heavy")
    world.emit(events.Outweighed(world.catalog.species[fight.fish.species], grams, limit, rod, level))


def _end(world: World, fight: Fight) -> None:
    world.state.fishing.reel_in()
    world.ended = fight
    cure(world, "trance")
