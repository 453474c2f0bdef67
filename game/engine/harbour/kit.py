"""Spending the kit on a voyage: the fly, the dish, the trophy and the shanty."""

from game.engine import events
from game.engine.angler import body
from game.engine.angler.thoughts import move_spirits
from game.engine.boons import offers
from game.engine.core import chart
from game.engine.core.arithmetic import percent
from game.engine.core.command import Command, Refused, need_voyage
from game.engine.core.listening import hears
from game.engine.core.world import World
from game.engine.fishing import grounds, shadows
from game.engine.harbour import wares
from game.engine.state.harbour import Eaten, Ware, WareKind


class Use(Command, frozen=True):
    """Spend something from the kit."""

    kind: WareKind

    def check(self, world: World) -> None:
        need_voyage(world)
        if not (ware := world.state.bench.kit.get(self.kind)):
            raise Refused("There is none in your kit. The bench makes them.")
        if self.kind == "fly" and (fish := wares.fish_of(world.catalog, ware)).water != world.water.id:
            raise Refused("That fly is for {water}.", water=world.catalog.waters[fish.water])
        if self.kind == "trophy":
            if chart.present_stop(world.voyage).kind not in ("shrine", "peddler"):
                raise Refused("Only a shrine or a peddler has a use for it.")
            if world.voyage.visit.offered:
                raise Refused("This needs an answer first.")

    def apply(self, world: World) -> None:
        ware = world.state.bench.kit.pop(self.kind)
        {"fly": _tie_on, "dish": _eat, "trophy": _part_with, "shanty": _sing}[self.kind](world, ware)


@hears(events.Arrived, events.HandRolled)
def hear(world: World, event: events.Event) -> None:
    """Spend the kit.

    A fly and a dish go by the stops that are reached, and a shanty is spent by the first reroll.
    """
    if not (voyage := world.state.voyage):
        return
    if isinstance(event, events.Arrived):
        if voyage.eaten and voyage.eaten.stops:
            voyage.eaten.stops -= 1
        elif voyage.eaten:
            world.emit(events.DishWoreOff(world.catalog.dishes[voyage.eaten.dish]))
            voyage.eaten = None
        _call(world)
    elif isinstance(event, events.HandRolled) and event.again and "shanty" in world.state.bench.kit:
        del world.state.bench.kit["shanty"]
        world.emit(events.ShantySung(0))


def shanty_spirits(world: World, grade: int) -> int:
    return percent(world.rules.kit.shanty_spirits, world.catalog.grade(grade).power)


def _tie_on(world: World, fly: Ware) -> None:
    world.voyage.fly = fly
    _call(world)
    if world.voyage.fly:
        world.emit(events.FlyTiedOn(wares.fish_of(world.catalog, fly)))


def _call(world: World) -> None:
    """Add the fly's fish to the shadows, if one is tied on and a cast is left at this ground."""
    voyage = world.voyage
    if not (voyage.fly and chart.ground_here(world.catalog, world.state) and grounds.casts_left(world)):
        return
    if wares.fish_of(world.catalog, voyage.fly).water != world.water.id:  # an expedition has left it behind
        return
    species, grade, voyage.fly = wares.fish_of(world.catalog, voyage.fly), voyage.fly.grade, None
    shadow = shadows.place(world, species)
    shadow.grams = wares.called_grams(world, species, grade)
    voyage.visit.spare += 1
    if not world.state.fishing.line:
        shadows.study(world, shadow)
    world.emit(events.FishCalled(species, shadow.grams))


def _eat(world: World, ware: Ware) -> None:
    dish, rules = wares.dish_of(world.catalog, wares.fish_of(world.catalog, ware)), world.rules.kit
    world.voyage.eaten = Eaten(dish=dish.id, stops=rules.dish_rows[ware.grade])
    body.tire(world, -rules.dish_rest)
    world.emit(events.DishEaten(dish, world.voyage.eaten.stops))


def _part_with(world: World, trophy: Ware) -> None:
    species = wares.fish_of(world.catalog, trophy)
    if chart.present_stop(world.voyage).kind == "peddler":
        price = wares.trophy_price(world, species, trophy.grade)
        world.voyage.salvage += price
        world.emit(events.TrophyGiven(species, price))
        return
    world.emit(events.TrophyGiven(species, 0))
    if trophy.grade >= world.rules.kit.trophy_gift:
        offers.grant_boon(world, None)
    offers.open_pick(world)


def _sing(world: World, shanty: Ware) -> None:
    world.emit(events.ShantySung(spirits := shanty_spirits(world, shanty.grade)))
    move_spirits(world, spirits)
