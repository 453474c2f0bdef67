"""What scenes and boons can do. game/engine/catalog/base.py lists the effects for those who write content."""

from collections.abc import Callable
from functools import cache

from game.dice import Expression, parse
from game.engine import events, journal
from game.engine.angler import body, conditions
from game.engine.angler.thoughts import move_spirits
from game.engine.arithmetic import clamp, percent, raised
from game.engine.catalog import Boon, Entry
from game.engine.catalog.base import ID_EFFECTS, Effects
from game.engine.clock import pass_time
from game.engine.command import Refused
from game.engine.events import Change
from game.engine.fishing import fight as fighting
from game.engine.fishing import shadows, tables
from game.engine.harbour import crafting
from game.engine.sleep import need_sleepiness, sleep
from game.engine.state.fishing import Catch
from game.engine.voyage.chart import present_stop
from game.engine.voyage.hold import cheapest_first
from game.engine.world import World

_UNSEEN = ("flag", "unflag")
_IN_A_FIGHT = ("fish-stamina", "hook-hold", "tension", "distance")


def need_possible(world: World, effects: Effects, paid: bool) -> None:
    if "sleep" in effects:
        need_sleepiness(world)
    if "cook" in effects and not world.voyage.hold:
        raise Refused("There is no fish to cook.")
    mends = "mend" in effects or (paid and _dice(effects.get("hull", 0)).mean > 0)
    if mends and not world.voyage.damage:
        raise Refused("The hull is sound.")


def prospects(world: World, effects: Effects) -> tuple[Change, ...]:
    """What the effects may come to, to be shown before a choice."""
    changes = []
    for name, value in effects.items():
        if name not in ID_EFFECTS:
            dice = _dice(value)
            low, high = (_in_players_units(world, name, end or 0) for end in (dice.minimum, dice.maximum))
            changes.append(Change(name, low, high))
        elif name not in _UNSEEN:
            changes.append(Change(name, entry=getattr(world.catalog, ID_EFFECTS[name]).get(value)))
    return tuple(changes)


def apply(world: World, effects: Effects) -> None:
    for name, value in effects.items():
        if name in ID_EFFECTS:
            if entry := _BY_ID[name](world, str(value)):
                world.emit(events.Affected(Change(name, entry=entry)))
        else:
            amount = _in_players_units(world, name, world.stream("voyage").roll(_dice(value)))
            if name in _IN_A_FIGHT:
                _in_a_fight(world, name, amount)
            elif amount := _as_far_as_it_goes(world, name, amount):
                _BY_AMOUNT[name](world, amount)
                world.emit(events.Affected(Change(name, amount, amount)))
        world.refresh()


def boons_on_offer(world: World) -> list[Boon]:
    held = world.voyage.boons
    return [
        boon for boon in world.catalog.boons.values() if world.unlocked(boon.feat) and boon.id not in held
    ]


def take_boon(world: World, boon: Boon) -> None:
    voyage, before = world.voyage, world.stats["stores"]
    voyage.boons.append(boon.id)
    if boon.id in voyage.visit.offered:
        voyage.visit.offered.remove(boon.id)
    world.refresh()
    voyage.stores = max(0, voyage.stores + world.stats["stores"] - before)
    world.emit(events.BoonTaken(boon))


@cache
def _dice(value: int | str) -> Expression:
    return parse(str(value))


def _in_players_units(world: World, name: str, amount: int) -> int:
    if name == "coins":
        return percent(world.water.typical, amount)
    if name == "hull" and amount < 0:
        return min(-1, amount + world.stats["armour"])
    if name == "wear" and amount > 0:
        return raised(amount, world.stats["fray"])
    return amount


def _as_far_as_it_goes(world: World, name: str, amount: int) -> int:
    """So that nobody is told of planks mended in a sound hull, or fish lost from an empty hold."""
    voyage = world.voyage
    match name:
        case "hull":
            return min(amount, voyage.damage)
        case "wear":
            return clamp(amount, -voyage.wear, 100 - voyage.wear)
        case "stores":
            return max(amount, -voyage.stores)
        case "coins":
            return max(amount, -voyage.salvage)
        case "bandages":
            return max(amount, -world.state.boat.bandages)
        case "fish" | "best-fish":
            return max(amount, -len(voyage.hold))
    return amount


def _in_a_fight(world: World, name: str, amount: int) -> None:
    """The next tick acts on the gauges."""
    if not (fight := world.state.fishing.fight):
        return
    if name == "fish-stamina":
        fight.stamina = clamp(fight.stamina + fight.endurance * amount // fighting.FULL, 0, fight.endurance)
    elif name == "hook-hold":
        fight.hold = clamp(fight.hold + amount, 1, fighting.FULL)
    elif name == "tension":
        fight.tension = clamp(fight.tension + amount, 0, fighting.FULL)
    else:
        fight.distance = clamp(fight.distance + 10 * amount, 0, 2 * fight.start)


def _adjusts(field: str, low: int, high: int, sign: int = 1) -> Callable[[World, int], None]:
    def adjust(world: World, amount: int) -> None:
        setattr(world.voyage, field, clamp(getattr(world.voyage, field) + sign * amount, low, high))

    return adjust


def _stores(world: World, amount: int) -> None:
    world.voyage.stores += amount
    body.feed(world)


def _bandages(world: World, amount: int) -> None:
    world.state.boat.bandages += amount


def _fish(world: World, amount: int) -> None:
    hold = world.voyage.hold
    for catch in cheapest_first(world)[: max(0, -amount)]:
        hold.remove(catch)
    for _ in range(amount):
        species = world.catalog.species[world.stream("voyage").weighted(tables.present_table(world))]
        grams = tables.draw_weight(world, species)
        hold.append(Catch(species=species.id, grams=grams, price=tables.price_of(world, species, grams)))
        world.voyage.landed += 1
        journal.enter_fish(world, species, grams)


def _best_fish(world: World, amount: int) -> None:
    for catch in cheapest_first(world)[::-1][: max(0, -amount)]:
        world.voyage.hold.remove(catch)


def _stock(world: World, amount: int) -> None:
    if present_stop(world.voyage).kind != "lair":
        world.voyage.visit.stock = max(0, world.voyage.visit.stock + amount)
        shadows.fill(world)


def _swim(world: World, minutes: int) -> None:
    pass_time(world, minutes)
    world.emit(events.Swam(minutes))


def _boon(world: World, wanted: str) -> None:
    offered = boons_on_offer(world)
    if wanted != "any" and wanted not in world.voyage.boons:
        take_boon(world, world.catalog.boons[wanted])
    elif offered:
        take_boon(world, world.stream("voyage").pick(offered))


def _material(world: World, wanted: str) -> Entry:
    materials, salvage = world.catalog.materials, world.state.bench.salvage
    material = materials.get(wanted) or world.stream("voyage").pick(list(materials.values()))
    salvage[material.id] = salvage.get(material.id, 0) + 1
    return material


def _admit(world: World, school: str) -> None:
    if school not in world.state.angler.schools:
        world.state.angler.schools.append(school)
        world.emit(events.Joined(world.catalog.schools[school]))


def _flag(world: World, flag: str) -> None:
    if flag not in world.state.journal.flags:
        world.state.journal.flags.append(flag)


def _unflag(world: World, flag: str) -> None:
    if flag in world.state.journal.flags:
        world.state.journal.flags.remove(flag)


_BY_AMOUNT: dict[str, Callable[[World, int], None]] = {
    "hull": _adjusts("damage", 0, 999, sign=-1),
    "wear": _adjusts("wear", 0, 100),
    "coins": _adjusts("salvage", 0, 10**12),
    "reveal": _adjusts("revealed", 0, 99),
    "bearings": _adjusts("bearings", -99, 99),
    "stores": _stores,
    "bandages": _bandages,
    "minutes": lambda world, minutes: pass_time(world, max(0, minutes)),
    "fish": _fish,
    "best-fish": _best_fish,
    "stock": _stock,
    "swim": _swim,
    "fatigue": body.tire,
    "spirits": move_spirits,
    "breath": lambda world, heaves: body.spend_breath(world, -heaves),
    "rumour": lambda world, _: journal.hear_rumour(world),
    "sleep": lambda world, _: sleep(world),
    "cook": lambda world, _: crafting.cook_at_camp(world),
    "mend": lambda world, _: crafting.mend_at_camp(world),
}

# One that returns an entry is announced here; the others have events of their own, or stay unseen.
_BY_ID: dict[str, Callable[[World, str], Entry | None]] = {
    "boon": _boon,
    "condition": conditions.afflict,
    "cure": lambda world, name: conditions.cure_all(world) if name == "all" else conditions.cure(world, name),
    "material": _material,
    "admit": _admit,
    "flag": _flag,
    "unflag": _unflag,
}
