"""The reaches of a chart, and what the boat has to get back through them."""

from msgspec.structs import replace

from game.engine.catalog import Reach
from game.engine.core.arithmetic import clamp
from game.engine.core.modifiers import bent_dice
from game.engine.core.situations import hull_size
from game.engine.core.world import World
from game.engine.state.homeward import HIGHEST_FACE, MOST_DICE, MOST_REACHES, ChartedReach, Homeward
from game.engine.voyage import home_solver, trials

_MOST = 99  # of any bonus


def draw_reaches(world: World, rows: int) -> list[ChartedReach]:
    """Draw three for a chart of so many rows, the nearest to the landing first."""
    dice, rules = world.stream("reaches"), world.rules.home
    kinds = dice.sample(_kinds(world), MOST_REACHES)
    needs = world.rules.expedition.home_needs if world.state.expedition else world.water.passage.home_needs
    # An expedition cannot turn back before a foul reach, so it meets none.
    if not world.state.expedition and (foul := _kinds(world, foul=True)) and dice.chance(rules.foul):
        kinds[-1] = dice.pick(foul)
    return [
        ChartedReach(
            kind=kind.id,
            row=1 + rows * share // 100,
            need=clamp(dice.roll(need) + kind.harder, 1, HIGHEST_FACE),
        )
        for kind, need, share in zip(kinds, needs, rules.reaches, strict=True)
    ]


def reaches_from(world: World, row: int) -> list[ChartedReach]:
    """List those between a row and home, the furthest first. That one needs a point more at each row."""
    voyage = world.voyage
    row -= voyage.skipped
    behind = [reach for reach in voyage.reaches if reach.row <= row]
    if not behind:
        return []
    at_its_worst = min(
        [reach.row - 1 for reach in voyage.reaches if reach.row > row] + [voyage.stops[-1].row]
    )
    behind[-1] = replace(behind[-1], need=max(1, behind[-1].need - max(0, at_its_worst - row)))
    return behind[::-1]


def handful(world: World, night: bool) -> dict[str, int]:
    """Say where the dice come from."""
    rules = world.rules.home
    return {
        "boat": rules.dice,
        "piloting": trials.bonus_of(world, "piloting") * trials.POINTS_A_PIP // rules.piloting,
        "daylight": 0 if night else rules.daylight,
        "aboard": world.stats["home"] + world.voyage.bearings,
    }


def way_from(world: World, row: int, night: bool) -> Homeward:
    """Set out the way home from a row, with its dice yet to be rolled. There is a die for each reach."""
    stats, reaches = world.stats, reaches_from(world, row)
    return Homeward(
        reaches=reaches,
        hand=[0] * clamp(sum(handful(world, night).values()), len(reaches), MOST_DICE),
        pips=clamp(stats["home-pips"], -_MOST, _MOST),
        armour=clamp(stats["armour"], -_MOST, _MOST),
        free_rerolls=clamp(stats["rerolls"], 0, _MOST),
    )


def course_of(world: World, way: Homeward) -> home_solver.Course:
    kinds = world.catalog.reaches
    return home_solver.Course(
        reaches=tuple((reach.need - way.pips, kinds[reach.kind].knock) for reach in way.reaches),
        die=bent_dice(world.influences, "home", world.rules.home.die),
        dice=len(way.hand),
        armour=way.armour,
        planks=planks_left(world),
        rerolls=way.free_rerolls + (not way.rerolled and world.voyage.stores > 0),
        cautious=world.state.angler.ironman,
    )


def planks_left(world: World) -> int:
    return hull_size(world.catalog, world.state, world.stats) - world.voyage.damage


def _kinds(world: World, foul: bool = False) -> list[Reach]:
    kinds = world.catalog.reaches.values()
    return [kind for kind in kinds if world.water.id in kind.waters and kind.foul == foul]
