"""The one place that works out a price: coins × nerve, and the steps that move them.

Landings, previews and bots all go through `steps_of` and `Price.after`.
"""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import cache
from typing import Literal, NamedTuple

from msgspec.structs import replace

from game.dice import Expression, Fate
from game.engine import events
from game.engine.boons import holding
from game.engine.catalog import Boon, Catalog, Entry, Influence
from game.engine.catalog.influence import Pay, coins_of
from game.engine.catalog.words import Moment
from game.engine.core.arithmetic import clamp, percent, rounded
from game.engine.core.situations import times
from game.engine.core.world import World
from game.engine.fishing.tables import price_by_weight
from game.engine.state import State
from game.engine.state.fishing import DEAREST, MOST_NERVE, Fight, Fish, Shadow, Step

Rolled = tuple[int, list[int]]  # a total, and the faces that made it
Roller = Callable[[Influence, Expression], Rolled]
_OWN_STEPS: tuple[Literal["push", "slip", "carried"], ...] = ("push", "slip", "carried")
_MOST_REPEATS = 200  # of one multiplier, which is past any price that a save can hold


class Price(NamedTuple):
    coins: int
    nerve: int = 100  # hundredths

    @property
    def total(self) -> int:
        return min(percent(self.coins, self.nerve), DEAREST)

    def after(self, step: Step) -> "Price":
        nerve = clamp(percent(self.nerve + step.nerve, step.times), 0, MOST_NERVE)
        return Price(
            self.coins and min(self.coins + step.coins, DEAREST), nerve
        )  # the last fish has no price


def steps_of(
    payers: Iterable[tuple[Influence, Pay]],
    count: Callable[[Influence, Pay], int],
    typical: int,
    roll: Roller | None = None,
) -> Iterator[Step]:
    """Make a step of each rule that `count` says applies. Without `roll`, dice give their average."""
    for source, pay in payers:
        if not (repeats := count(source, pay)):
            continue
        if not pay.roll:
            yield step_of(source, pay, repeats, typical)
        elif roll:
            rolls = [roll(source, pay.roll) for _ in range(repeats)]
            step = step_of(source, pay, sum(total for total, _ in rolls), typical)
            yield replace(step, faces=[face for _, faces in rolls for face in faces])
        else:
            coins, nerve, gain = _on_average(pay.roll, pay.times, pay.miss, pay.coins, pay.nerve)
            yield Step(
                by=source.id,
                coins=repeats * coins_of(coins, typical),
                nerve=repeats * nerve,
                times=_compounded(gain, repeats),
            )


def step_of(source: Influence, pay: Pay, repeats: int, typical: int) -> Step:
    """Work out what a rule does when it applies so many times over."""
    return Step(
        by=source.id,
        coins=repeats * coins_of(pay.coins, typical),
        nerve=repeats * pay.nerve,
        times=_compounded(pay.times, repeats) if repeats else pay.miss,
    )


def plain_worth(catalog: Catalog, fight: Fight) -> int:
    """Price a fish by its weight, or by the live bait that it took."""
    species = catalog.species[fight.fish.species]
    return fight.worth or price_by_weight(species, fight.fish.grams)


def worth(catalog: Catalog, fight: Fight) -> int:
    """Give the coins that a fish begins with: its plain worth, its variant and its quirks."""
    species = catalog.species[fight.fish.species]
    if species.lair and species is catalog.last_fish:
        return 0  # it is let go, as the logbook asks
    coins = plain_worth(catalog, fight)
    if fight.fish.variant:
        coins = percent(coins, catalog.variants[fight.fish.variant].price)
    for quirk in fight.quirks:
        coins = percent(coins, catalog.quirks[quirk].price)
    return coins


def standing(catalog: Catalog, fight: Fight) -> Price:
    """Give the price as it stands."""
    coins = worth(catalog, fight)
    return Price(coins and min(coins + fight.added, DEAREST), fight.nerve)


def move(world: World, fight: Fight, step: Step, source: Entry | None = None, quietly: bool = False) -> None:
    """Move the hooked fish's price by one step, and credit the boon that did it."""
    before = standing(world.catalog, fight)
    fight.added, fight.nerve = min(fight.added + step.coins, DEAREST), before.after(step).nerve
    fight.steps.append(step)
    after = standing(world.catalog, fight)
    holding.credit(world, source, coins=after.total - before.total, fired=1)
    if not quietly:
        world.emit(events.PriceMoved(_beat(world.catalog, step, after)))


def act(world: World, fight: Fight, moment: Moment) -> None:
    """Let every boon, technique and hardship that names this moment move the price."""

    def roll(source: Influence, dice: Expression) -> Rolled:
        twice, stream = isinstance(source, Boon) and world.stats["twice"] > 0, world.stream("triggers")
        rolls = [dice.roll(stream) for _ in range(2 if twice else 1)]
        kept = max(rolls, key=lambda one: one.total)
        return kept.total, [die.face for die in kept.dice if die.fate is not Fate.REROLLED]

    sources = {source.id: source for source, _ in world.influences.payers[moment]}
    for step in list(_steps_at(world, world.state, fight, moment, roll)):
        move(world, fight, step, sources[step.by], quietly=moment == "landed")


def foresee(world: World, fight: Fight, first: Step | None, *moments: Moment) -> int:
    """Price a fish as it would be after a step and some moments, with its dice at their average."""
    now = standing(world.catalog, fight)
    return _through(world, world.state, fight, now.after(first) if first else now, moments)


def of_shadow(world: World, shadow: Shadow) -> int:
    """Price a shadow on a voyage by all that is sure to act on it, however the fight goes."""
    fish, state = Fish(species=shadow.species, grams=shadow.grams), world.state
    fight = Fight(
        fish=fish, start=1, distance=1, drag=1, stamina=1, endurance=1, grip=0, most_grip=0, move=""
    )
    fight.quirks, fight.baits, fight.worth, fight.tries = shadow.quirks, shadow.baits, shadow.worth, 1
    fight.twitches, fight.start = shadow.twitches, 1000 * shadow.distance
    fight.nerve += state.fishing.carried
    others = [one for one in state.fishing.shadows if one is not shadow]
    hooked = replace(state, fishing=replace(state.fishing, shadows=others))
    return _through(world, hooked, fight, standing(world.catalog, fight), ("hooked", "landed"))


def beats(catalog: Catalog, coins: int, steps: Iterable[Step]) -> tuple[events.Beat, ...]:
    """Replay the steps of a price, for showing."""
    price, told = Price(coins), []
    for step in steps:
        price = price.after(step)
        told.append(_beat(catalog, step, price))
    return tuple(told)


def _through(world: World, state: State, fight: Fight, price: Price, moments: Iterable[Moment]) -> int:
    for moment in moments:
        for step in _steps_at(world, state, fight, moment):
            price = price.after(step)
    return price.total


def _steps_at(
    world: World, state: State, fight: Fight, moment: Moment, roll: Roller | None = None
) -> Iterator[Step]:
    def count(source: Influence, pay: Pay) -> int:
        if pay.moves and fight.move not in pay.moves:
            return 0
        if pay.nth and pay.nth != (fight.safes if moment == "safe" else fight.pushes):
            return 0
        return times(world.catalog, state, world.stats, pay, source, fight)

    return steps_of(world.influences.payers[moment], count, world.water.typical, roll)


def _compounded(hundredths: int, repeats: int) -> int:
    repeats = min(repeats, _MOST_REPEATS)
    return 100 if hundredths == 100 else min(rounded(100 * hundredths**repeats, 100**repeats), MOST_NERVE)


@cache
def _on_average(dice: Expression, gain: int, miss: int, coins: int, nerve: int) -> tuple[int, int, int]:
    """Give the coins, nerve and multiplier of one roll."""
    if gain != 100:
        table = dice.odds().table.items()
        gain = round(sum(chance * (_compounded(gain, total) if total else miss) for total, chance in table))
    return round(coins * Fraction(dice.mean)), round(nerve * Fraction(dice.mean)), gain


def _beat(catalog: Catalog, step: Step, price: Price) -> events.Beat:
    source = next((own for own in _OWN_STEPS if own == step.by), None) or catalog.influence(step.by)
    faces = tuple(step.faces)
    return events.Beat(
        source, step.coins, step.nerve, step.times, faces, price.coins, price.nerve, price.total
    )
