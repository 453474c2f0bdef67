"""How a fight ends."""

from game.engine import events
from game.engine.angler.conditions import afflict, cure
from game.engine.core import ledger
from game.engine.core.arithmetic import clamp, raised
from game.engine.core.situations import holds
from game.engine.core.world import World
from game.engine.events.fishing import Loss, Mistake
from game.engine.fishing import shadows
from game.engine.fishing.price import Reckoning, reckon, settle
from game.engine.state.fishing import Fight, LastCatch


def land(world: World, fight: Fight) -> None:
    state, fish = world.state, fight.fish
    species = world.catalog.species[fish.species]
    variant = world.catalog.variants[fish.variant] if fish.variant else None
    reckoning, clean = reckon(world, fight), fight.blemish is None and not fight.hauling
    price = reckoning.price
    bonus = (
        price
        - Reckoning(reckoning.base, tuple(one for one in reckoning.terms if one.source != "clean")).price
    )
    heavy = holds(world.catalog, state, world.stats, "heavy")
    settle(world, fight, reckoning)
    _end(world, fight)
    state.fishing.losses = 0
    if not fight.hauling:
        state.fishing.streak = state.fishing.streak + 1 if clean else 0
    held = state.voyage is not None
    world.emit(
        events.Landed(
            *(species, fish.grams, variant, price, bonus, fight.blemish, fight.hauling, heavy, held),
            base=reckoning.base,
            terms=reckoning.terms,
            nerve=fight.nerve,
            baits=fight.baits,
        )
    )
    last = LastCatch(
        species=fish.species,
        grams=fish.grams,
        variant=fish.variant,
        price=price,
        base=reckoning.base,
        baits=fight.baits,
    )
    state.fishing.last_catch = None if species.lair else last
    if voyage := state.voyage:
        voyage.landed += 1
        voyage.named_landed = voyage.named_landed or species.lair
        if species.lair and species.id not in state.journal.pages:
            voyage.bearings += world.rules.voyage.page_bearings
    if not voyage:
        ledger.earn(world, "catches", price)
    elif price:
        voyage.hold.append(last.catch)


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
    strong_enough = (
        (rod, level)
        for rod in world.catalog.rods.values()
        for level, holds_up_to in enumerate(rod.limit, 1)
        if raised(holds_up_to, world.stats["limit"]) >= grams
    )
    rod, level = next(strong_enough, (None, 0))
    lose(world, fight, "too-heavy")
    world.emit(events.Outweighed(world.catalog.species[fight.fish.species], grams, limit, rod, level))


def _end(world: World, fight: Fight) -> None:
    world.state.fishing.reel_in()
    world.state.fishing.marks, world.ended = [], fight
    cure(world, "trance")
    if voyage := world.state.voyage:
        rules = world.rules.voyage
        wear = rules.fight_wear + (rules.red_wear if fight.blemish == "red" else 0)
        voyage.wear = clamp(voyage.wear + raised(wear, world.stats["fray"]), 0, 100)
