"""The fish in sight: how they come and go, and which one the angler has an eye on."""

from game.engine import events
from game.engine.catalog import Species
from game.engine.core.arithmetic import percent, raised
from game.engine.core.command import Command, need_hands_free, numbered
from game.engine.core.world import World
from game.engine.fishing import strays
from game.engine.fishing.quirks import draw_quirks
from game.engine.fishing.tables import draw_species, draw_weight, safe_weight, table
from game.engine.state.fishing import Shadow
from game.engine.state.world import TICKS_A_SECOND

NEAREST = 2  # metres
_TEN_MINUTES = 600 * TICKS_A_SECOND
ELBOW_ROOM = 6  # metres between shadows at one depth, so that they can be told apart
_TRIES = 8


class Aim(Command, frozen=True):
    menu = False

    place: int  # among the shadows, from the nearest

    def check(self, world: World) -> None:
        need_hands_free(world)
        numbered(world.state.fishing.shadows, self.place)

    def apply(self, world: World) -> None:
        study(world, numbered(world.state.fishing.shadows, self.place))


def study(world: World, shadow: Shadow) -> None:
    world.state.fishing.aim = shadow.number
    if not shadow.studied:
        shadow.studied = True
        world.emit(events.ShadowStudied(world.catalog.species[shadow.species]))


def is_gentle(world: World) -> bool:
    """Say whether these are the first fish of a career, which forgive mistakes."""
    return world.tally("landed") < world.rules.cast.gentle_fish


def reach(world: World) -> int:
    """Give the longest cast, in metres. A fish beyond it is slower to notice."""
    return max(NEAREST, world.rules.cast.reach + world.stats["reach"])


def looks_too_big(world: World, shadow: Shadow) -> bool:
    """Say whether a shadow may be over the rod's limit.

    A named fish's weight is known, so it needs no margin.
    """
    if world.catalog.species[shadow.species].lair:
        return shadow.grams > world.rod_limit
    return shadow.grams > safe_weight(world)


def admit_if_room(world: World) -> None:
    fishing = world.state.fishing
    if len(fishing.shadows) < _most_in_sight(world):
        _admit_one(world)
        fishing.next_arrival = world.stream("shadows").roll(world.rules.cast.arrival)


def minute_on_the_water(world: World) -> None:
    """Age the shadows by a minute.

    Shadows age only while they are watched, so that waiting is no way to draw better ones.
    """
    fishing, species = world.state.fishing, world.catalog.species
    if fishing.line or fishing.fight:
        wary = next((species[one.species] for one in fishing.shadows if species[one.species].wary), None)
        fishing.wary_minutes += wary is not None
        if wary and fishing.wary_minutes >= world.rules.growth.stealth_minutes:
            fishing.wary_minutes = 0
            world.emit(events.KeptStill(wary))
    if not world.state.voyage:
        for shadow in list(fishing.shadows):
            shadow.stays = max(0, shadow.stays - TICKS_A_SECOND)
            if not shadow.stays and not (fishing.line and fishing.line.target == shadow.number):
                remove(world, shadow)


def remove(world: World, shadow: Shadow) -> None:
    fishing = world.state.fishing
    fishing.shadows = [one for one in fishing.shadows if one is not shadow]
    _keep_aim(world)


def scare(world: World) -> None:
    """Delay the next shadow.

    Newcomers keep away for longer than a catch takes, so spoiling fish is never the quick way to learn.
    """
    if not world.state.voyage:
        world.state.fishing.next_arrival += percent(_TEN_MINUTES // world.water.pace, world.rules.cast.scare)


def clear(world: World) -> None:
    fishing = world.state.fishing
    fishing.reel_in()
    fishing.shadows, fishing.aim, fishing.next_arrival = [], None, 0


def fill(world: World) -> None:
    voyage = world.state.voyage
    while len(world.state.fishing.shadows) < _most_in_sight(world) and (not voyage or voyage.visit.stock):
        _admit_one(world)


def renew(world: World) -> None:
    """Replace the shadows that no longer belong to this water and this light.

    A replacement counts as seen if the old one did, so coming and going teaches nothing.
    """
    if world.state.voyage:
        return
    belonging = table(world.catalog, world.state.angler.water, world.night)
    for old in [shadow for shadow in world.state.fishing.shadows if shadow.species not in belonging]:
        remove(world, old)
        new = place(world, draw_species(world))
        new.studied, new.saw_cast, new.twitches = old.studied, old.saw_cast, old.twitches


def place(world: World, species: Species, stray: bool = False) -> Shadow:
    fishing, rules, dice = world.state.fishing, world.rules.cast, world.stream("shadows")
    grams = draw_weight(world, species)
    if stray or (is_gentle(world) and not species.lair):
        grams = min(grams, safe_weight(world))
    stays = dice.roll(rules.stay)
    if species.wary:
        stays = raised(percent(stays, rules.wary_stay), world.stats["calm"])
    taken = [
        one.distance for one in fishing.shadows if world.catalog.species[one.species].depth == species.depth
    ]
    for _ in range(_TRIES):
        distance = dice.roll(rules.gentle_distance if is_gentle(world) else rules.distance)
        if all(abs(distance - other) >= ELBOW_ROOM for other in taken):
            break
    fishing.arrivals += 1
    shadow = Shadow(
        number=fishing.arrivals, species=species.id, grams=grams, distance=distance, stays=stays, stray=stray
    )
    shadow.quirks = [] if stray else draw_quirks(world, species)
    fishing.shadows.append(shadow)
    sort(world)
    _keep_aim(world)
    return shadow


def sort(world: World) -> None:
    world.state.fishing.shadows.sort(key=lambda one: (one.distance, one.number))


def _most_in_sight(world: World) -> int:
    return world.rules.cast.shadows_afloat if world.state.voyage else world.rules.cast.shadows


def _admit_one(world: World) -> None:
    if world.state.voyage:
        world.state.voyage.visit.stock -= 1
    if stray := strays.draw(world):
        place(world, stray, stray=True)
        world.emit(events.StrayCame())
    else:
        place(world, draw_species(world))


def _keep_aim(world: World) -> None:
    """Keep the aim on a shadow.

    Left alone, the aim rests on a stray, or else the oldest of the shadows that suit the rod best.
    """
    fishing = world.state.fishing
    aimed = fishing.shadow(fishing.aim)
    if aimed and aimed.studied:
        return
    first = min(
        fishing.shadows,
        key=lambda one: (not one.stray, looks_too_big(world, one), one.distance > reach(world), one.number),
        default=None,
    )
    fishing.aim = first.number if first else None
