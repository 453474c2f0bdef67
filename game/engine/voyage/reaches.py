"""The reaches of a chart, and what the boat has to get back through them."""

from msgspec.structs import replace

from game.engine.catalog import Reach
from game.engine.core.arithmetic import clamp
from game.engine.core.modifiers import bent_dice
from game.engine.core.situations import hold_size, hull_size
from game.engine.core.world import World
from game.engine.state.homeward import HIGHEST_FACE, MOST_DICE, MOST_PIPS, ChartedReach, Homeward
from game.engine.voyage import home_solver, trials


def draw_reaches(world: World, rows: int) -> list[ChartedReach]:
    """Three for a chart of so many rows, the nearest to the landing first."""
    dice, needs = world.stream("reaches"), world.water.passage.home_needs
    kinds = dice.sample(_kinds(world), len(needs))
    # An expedition cannot turn back before a foul reach, so it meets none.
    if (
        not world.state.expedition
        and (foul := _kinds(world, foul=True))
        and dice.chance(world.rules.home.foul)
    ):
        kinds[-1] = dice.pick(foul)
    return _charted(world, rows, kinds, [dice.roll(need) for need in needs])


def all_reaches(world: World) -> list[ChartedReach]:
    """A chart drawn under rules 1 has none of its own, and gets its water's gentlest."""
    voyage = world.voyage
    if voyage.reaches:
        return voyage.reaches
    needs = [need.minimum or 1 for need in world.water.passage.home_needs]
    return _charted(world, voyage.stops[-1].row, _kinds(world), needs)


def reaches_from(world: World, row: int) -> list[ChartedReach]:
    """Those between a row and the landing, in the order in which they are run."""
    return [reach for reach in reversed(all_reaches(world)) if reach.row <= row]


def reaches_ahead(world: World) -> list[ChartedReach]:
    homeward = world.voyage.homeward
    return reaches_from(world, world.depth)[len(homeward.runs) if homeward else 0 :]


def load_line(world: World) -> int:
    """The most fish that the boat carries without losing a die."""
    return hold_size(world.catalog, world.stats) * world.rules.home.load_line // 100


def handful(world: World, night: bool, fish: int) -> dict[str, int]:
    """Where the dice come from."""
    rules = world.rules.home
    return {
        "boat": rules.dice,
        "piloting": trials.bonus_of(world, "piloting") * trials.POINTS_A_PIP // rules.piloting,
        "daylight": 0 if night else rules.daylight,
        "aboard": world.stats["home"] + world.voyage.bearings,
        "laden": -rules.laden if fish > load_line(world) else 0,
    }


def dice_count(world: World, row: int, night: bool, fish: int) -> int:
    """There is always a die for each reach."""
    return clamp(sum(handful(world, night, fish).values()), max(1, len(reaches_from(world, row))), MOST_DICE)


def terms(world: World) -> Homeward:
    """Those of the way home that is being played, or else of one begun now, with no dice yet."""
    stats = world.stats
    return world.voyage.homeward or Homeward(
        hand=[],
        pips=clamp(stats["home-pips"], -MOST_PIPS, MOST_PIPS),
        armour=clamp(stats["armour"], -MOST_PIPS, MOST_PIPS),
        jettison=clamp(stats["jettison"], 0, MOST_PIPS),
        free_rerolls=clamp(stats["rerolls"], 0, MOST_PIPS),
    )


def course_of(world: World, reaches: list[ChartedReach]) -> home_solver.Course:
    rules, fixed, kinds = world.rules.home, terms(world), world.catalog.reaches
    light, heaviest = rules.lift
    return home_solver.Course(
        tuple((reach.need - fixed.pips, kinds[reach.kind].knock) for reach in reaches),
        bent_dice(world.influences, "home", rules.die),
        fixed.armour,
        (light + fixed.jettison, heaviest + fixed.jettison),
        rules.keeps_in_ironman if world.state.angler.ironman else rules.keeps,
        *((world.rules.expedition.plank_worth, world.rules.voyage.hull) if world.state.expedition else ()),
    )


def planks_left(world: World) -> int:
    return hull_size(world.catalog, world.state, world.stats) - world.voyage.damage


def means_with(world: World, dice: int) -> home_solver.Means:
    voyage = world.voyage
    return home_solver.Means(
        dice, planks_left(world), voyage.stores + terms(world).free_rerolls, len(voyage.hold)
    )


def odds_from(world: World, row: int, night: bool, fish: int) -> home_solver.Odds:
    """The odds of turning home at a row, with the boat otherwise as it is now."""
    means = replace(means_with(world, dice_count(world, row, night, fish)), fish=fish)
    return home_solver.odds_before_rolling(course_of(world, reaches_from(world, row)), means)


def _kinds(world: World, foul: bool = False) -> list[Reach]:
    kinds = world.catalog.reaches.values()
    return [kind for kind in kinds if world.water.id in kind.waters and kind.foul == foul]


def _charted(world: World, rows: int, kinds: list[Reach], needs: list[int]) -> list[ChartedReach]:
    return [
        ChartedReach(
            kind=kind.id, row=1 + rows * share // 100, need=clamp(need + kind.harder, 1, HIGHEST_FACE)
        )
        for kind, need, share in zip(kinds, needs, world.rules.home.reaches, strict=False)
    ]
