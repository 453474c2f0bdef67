"""What a set of boons should bring over the rest of a voyage, worked out from their cards with averages."""

from collections.abc import Sequence
from functools import cache

from game.bots import habits
from game.bots.leanings import keeps_still
from game.dice import parse
from game.engine import views
from game.engine.catalog import Boon, Influence
from game.engine.catalog.influence import Rule, Trigger
from game.engine.catalog.words import Measure, TriggerPoint
from game.engine.game import Game

_FURTHEST = 12  # rows


class Forecast:
    """Plays the fish to come one by one, each an average fish. Its unit is one plain fish."""

    def __init__(
        self, game: Game, chart: views.ChartView, boons: Sequence[Boon], hopeful: bool = True
    ) -> None:
        """A `hopeful` one counts on later picks to make more of the stuffs."""
        build, water = views.build(game), views.status(game).water
        assert build
        families = [one for one in game.catalog.families.values() if any(one.id in b.families for b in boons)]
        self._boons, self._variants = boons, game.catalog.variants
        self._sources: list[Influence] = [*families, *boons]
        self._most: dict[str, int] = {family.stuff: family.most for family in game.catalog.families.values()}
        self._own = [family.stuff for family in families if hopeful]
        self._rates = habits.rates(water, not keeps_still(boons))
        self._left = round(habits.FISH_A_ROW * min(chart.rows - chart.row + chart.rows_beyond, _FURTHEST))
        self._hold = len(chart.hold) * 1.3
        self._spent: dict[str, float] = {}
        self._gains: dict[str, float] = {}  # % on this fish, by source
        self._counts: dict[str, float] = dict.fromkeys(self._most, 0.0)
        self._counts |= {family.stuff: count for family, count in build.stuffs}
        self._counts |= {"fish": len(chart.hold), "depth": chart.row, "boons": len(boons)}
        self._counts |= {"curses": sum(bool(boon.curse) for boon in boons), "families": len(families)}
        self._counts |= {"streak": 2, "nerve": 45, "perfect": water.drag / 60, "quirks": 0.6, "here": 1}

    def total(self) -> float:
        for fish in range(self._left):
            counts = self._counts
            counts["kinds"], counts["alike"] = counts["fish"] ** 0.8, counts["fish"] / 9
            for stuff in self._own:
                self._add(stuff, habits.HOPED_FOR[stuff] * fish / 10 / len(self._own) ** 1.5)
            fish_worth = self._one_fish()  # which may itself add to the hold
            self._hold += fish_worth * (1 + counts["depth"] / 12)
            counts["fish"] += 1
            counts["depth"] += 1 / habits.FISH_A_ROW
        self._run_triggers({"cleared": habits.REACHES_CLEARED})
        return self._hold

    def _one_fish(self) -> float:
        before, during, after = self._rates
        self._gains = {}
        self._run_triggers(before)
        self._run_triggers(during)
        share = self._terms()
        self._counts["alike"] += 1
        self._run_triggers(after)
        spent, self._spent = self._spent, {}
        for source in self._boons:
            for trigger in source.triggers:
                if trigger.on == "spent" and trigger.stuff:
                    self._fire(source, trigger, min(1.2, spent.get(trigger.stuff, 0)))
        for gain in self._gains.values():
            share *= max(0.1, 1 + gain / 100)
        return share

    def _terms(self) -> float:
        share, due = 1.0, []
        for boon in self._boons:
            for term in boon.terms:
                share *= max(0.1, 1 + term.add * self._times(term, boon) / 100)
                due += [(term.spends, self._odds(term, boon))] if term.spends else []
            gain = sum(
                habits.STAT_WORTH.get(one.stat, 0) * one.add * self._times(one, boon)
                for one in boon.modifiers
            )
            for bend in boon.bends:
                worth = 0.25 * bend.nerve - 0.5 * bend.risk + 0.8 * bend.caution
                gain += worth * self._times(bend, boon) / (2 if bend.moves else 1)
            self._gain(boon, gain)
        for stuff, odds in due:
            self._spend(stuff, self._counts[stuff] * odds, odds)
        return share

    def _run_triggers(self, rates: dict[TriggerPoint, float]) -> None:
        due = [
            (source, trigger, rates[trigger.on], self._repeats(trigger, source))
            for source in self._sources
            for trigger in source.triggers
            if trigger.on in rates
        ]
        for source, trigger, rate, repeats in due:
            self._fire(source, trigger, rate * (0.4 if trigger.moves else 1), repeats)

    def _fire(self, source: Influence, trigger: Trigger, rate: float, repeats: float = 1) -> None:
        rate *= self._odds(trigger, source) * trigger.chance / 100 / trigger.every
        for stuff, cost in trigger.costs.items():
            rate = min(rate, self._counts[stuff] / cost)
            self._spend(stuff, rate * cost, rate)
        for effect, value in trigger.effects.items():
            if effect in ("halve", "spend"):
                self._counts[str(value)] *= max(0.0, 1 - rate * (0.5 if effect == "halve" else 1))
            elif effect == "gild":
                self._gain(source, rate * (self._variants[str(value)].price - 100))
            elif effect == "boon":
                self._hold += rate * self._left / 12
            else:
                self._take(source, effect, rate * repeats * _mean(value))

    def _take(self, source: Influence, effect: str, amount: float) -> None:
        if effect in self._most:
            self._add(effect, amount)
        elif effect == "hold-price":
            self._hold *= 1 + amount / 100
        elif effect == "coins":
            self._hold += amount / 300
        else:
            self._gain(source, habits.EFFECT_WORTH.get(effect, 0) * amount)

    def _gain(self, source: Influence, gain: float) -> None:
        self._gains[source.id] = self._gains.get(source.id, 0) + gain

    def _add(self, stuff: str, amount: float) -> None:
        self._counts[stuff] = max(0.0, min(self._most[stuff], self._counts[stuff] + amount))

    def _spend(self, stuff: str, amount: float, times: float) -> None:
        self._add(stuff, -amount)
        self._spent[stuff] = self._spent.get(stuff, 0) + times

    def _times(self, rule: Rule, source: Influence) -> float:
        return self._odds(rule, source) * self._repeats(rule, source)

    def _odds(self, rule: Rule, source: Influence) -> float:
        odds = habits.LIKELY.get(rule.when, 0.5) if rule.when else 1.0
        odds *= 1 - habits.LIKELY.get(rule.unless, 0.5) if rule.unless else 1.0
        for measure, least in rule.needs.items():
            # A count varies about its mean, so a need that the mean only just meets is met half the time.
            ratio = (self._count(measure, source) / (least - 0.5)) ** 4
            odds *= ratio / (1 + ratio)
        return odds

    def _repeats(self, rule: Rule, source: Influence) -> float:
        if not rule.per:
            return 1
        count = self._count(rule.per, source)
        whole = (
            count // rule.step if rule.per == "family" else max(0, count - (rule.step - 1) / 2) / rule.step
        )
        return min(whole, rule.most or whole)

    def _count(self, measure: Measure, source: Influence) -> float:
        if measure == "family" and isinstance(source, Boon):
            return sum(source.family in boon.families for boon in self._boons)
        return self._counts.get(measure, 0)


@cache
def _mean(value: int | str) -> float:
    return float(parse(str(value)).mean)
