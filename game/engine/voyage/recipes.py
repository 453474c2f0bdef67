"""Drawing a chart from its water's recipe."""

from itertools import permutations, product
from typing import cast

from game.engine.core.world import World
from game.engine.state.voyage import LANES, Stop, StopKind

_MIDDLE = LANES // 2
_SCATTERED_CHANCE = 75  # % that a row has a marked stop, where one can be gone round
Links = list[list[int]]  # for each stop of a row, the lanes of the next that it leads to


def draw_chart(world: World, rows: int | None = None) -> list[Stop]:
    """List the stops from the landing in row 0 to the lair in row `rows`, by default the water's own number.

    The recipe is cut short or repeated to fit. No stop is a dead end, and no fork offers one thing twice.
    """
    passage = world.water.passage
    last = rows or passage.rows
    chart = [[Stop(row=0, lane=_MIDDLE, kind="ground", links=[_MIDDLE])]]
    deck: list[str] = []
    for row in range(1, last):
        kinds = [world.stream("chart").pick(slot.split("|")) for slot in passage.recipe_for(row)]
        links, kinds = _lay_out(world, chart, kinds)
        for stop, onward in zip(chart[-1], links, strict=True):
            stop.links = onward
        grounds = _deal(world, deck, kinds.count("ground"))
        chart.append(
            [
                Stop(
                    row=row,
                    lane=lane,
                    kind=cast("StopKind", kind),
                    links=[_MIDDLE],
                    ground=grounds.pop() if kind == "ground" else None,
                )
                for lane, kind in enumerate(kinds)
            ]
        )
        _mark(world, chart[-2], chart[-1])
    return [*(stop for row in chart for stop in row), Stop(row=last, lane=_MIDDLE, kind="lair", links=[])]


def _lay_out(world: World, chart: list[list[Stop]], kinds: list[str]) -> tuple[Links, list[str]]:
    """Give the links into a new row, and the order of its stops.

    Grounds all differ, so they may share a fork.
    """
    layouts = [
        (links, list(order))
        for links in _possible_links(chart)
        for order in dict.fromkeys(permutations(kinds))
    ]

    def repeats(links: Links, order: list[str]) -> int:
        forks = ([order[lane] for lane in fork if order[lane] != "ground"] for fork in links)
        return sum(len(fork) - len(set(fork)) for fork in forks)

    fewest = min(repeats(*layout) for layout in layouts)
    return world.stream("chart").pick([layout for layout in layouts if repeats(*layout) == fewest])


def _possible_links(chart: list[list[Stop]]) -> list[Links]:
    """List the ways to link two rows. Lines never cross, and no lane goes two rows without a fork."""
    if len(chart) == 1:
        return [[list(range(LANES))]]
    due = {stop.lane for stop in chart[-2] if len(stop.links) == 1}
    gaps = [((upper, upper + 1), (upper + 1, upper)) for upper in range(LANES - 1)]
    return [
        [sorted({lane, *(end for start, end in crossings if start == lane)}) for lane in range(LANES)]
        for crossings in product(*gaps)
        if due <= {start for start, _ in crossings}
    ]


def _deal(world: World, deck: list[str], count: int) -> list[str]:
    """Deal different grounds for one row. None comes again until the water's others have all been dealt."""
    dealt: list[str] = []
    for _ in range(count):
        if not deck:
            deck += [one.id for one in world.catalog.grounds.values() if world.water.id in one.tables]
        dealt.append(world.stream("chart").pick([name for name in deck if name not in dealt]))
        deck.remove(dealt[-1])
    return dealt


def _mark(world: World, before: list[Stop], row: list[Stop]) -> None:
    """Mark one stop of a new row with the water's rule, or none."""
    dice = world.stream("chart")
    match world.water_rule.marks:
        case "shore":
            lanes = [0]
        case "channel":
            last = next((stop.lane for stop in before if stop.marked), _MIDDLE)
            lanes = [lane for lane in range(LANES) if abs(lane - last) <= 1]
        case "scattered":
            avoidable = [lane for lane in range(LANES) if all(stop.links != [lane] for stop in before)]
            lanes = avoidable if dice.chance(_SCATTERED_CHANCE) else []
    if lanes:
        row[dice.pick(lanes)].marked = True
