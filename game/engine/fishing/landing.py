"""How a fight ends."""

from game.engine import events, ledger
from game.engine.angler.conditions import afflict, cure
from game.engine.arithmetic import clamp, percent, raised
from game.engine.events.fishing import Loss
from game.engine.fishing import shadows
from game.engine.fishing.tables import price_of
from game.engine.situations import holds
from game.engine.state.fishing import Catch, Fight
from game.engine.world import World


def land(world: World, fight: Fight) -> None:
    state, fish = world.state, fight.fish
    species = world.catalog.species[fish.species]
    variant = world.catalog.variants[fish.variant] if fish.variant else None
    # The last fish is let go, as the logbook asks.
    let_go = species.lair and species is world.catalog.last_fish
    price = 0 if let_go else price_of(world, species, fish.grams, variant)
    clean = fight.blemish is None and not fight.hauling
    bonus = percent(price, max(0, world.rules.fight.clean_bonus + world.stats["clean"])) if clean else 0
    heavy = holds(world.catalog, state, world.stats, "heavy")
    _end(world, fight)
    state.fishing.losses = 0
    if not fight.hauling:
        state.fishing.streak = state.fishing.streak + 1 if clean else 0
    held = state.voyage is not None
    world.emit(
        events.Landed(
            species, fish.grams, variant, price + bonus, bonus, fight.blemish, fight.hauling, heavy, held
        )
    )
    if voyage := state.voyage:
        voyage.landed += 1
        voyage.named_landed = voyage.named_landed or species.lair
        if species.lair and species.id not in state.journal.pages:
            voyage.bearings += world.rules.voyage.page_bearings
    if voyage and not let_go:
        voyage.hold.append(
            Catch(species=fish.species, grams=fish.grams, variant=fish.variant, price=price + bonus)
        )
    elif not voyage:
        ledger.earn(world, "catches", price + bonus)


def lose(world: World, fight: Fight, cause: Loss) -> None:
    fishing = world.state.fishing
    _end(world, fight)
    shadows.scare(world)
    fishing.streak = 0
    fishing.losses += 1
    world.emit(events.Lost(world.catalog.species[fight.fish.species], cause, fight.fish.grams))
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
    cure(world, "trance")
    if voyage := world.state.voyage:
        rules = world.rules.voyage
        wear = rules.fight_wear + (rules.red_wear if fight.blemish == "red" else 0)
        voyage.wear = clamp(voyage.wear + raised(wear, world.stats["fray"]), 0, 100)
