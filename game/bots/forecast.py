"""What a set of boons should bring, from imagined fish priced as real ones are."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.bots import habits
from game.engine.catalog import Catalog, Influence
from game.engine.catalog.influence import Pay, Rule, Trigger
from game.engine.catalog.words import Moment, Situation, Stat
from game.engine.core.influences import Payers, payers_among
from game.engine.fishing.price import Price, steps_of
from game.engine.state.fishing import Step

_TYPICAL, _CHOSEN_FISH = 1000, 1600  # coins: any will do, in this proportion
_TWICE_THE_DICE = 1.45  # what rolling twice makes of what dice add


class Prospect(NamedTuple):
    """What lies ahead of a build."""

    held: int  # fish in the hold now
    ahead: int  # and to come
    later_legs: bool
    grown: tuple[tuple[str, int], ...]
    farsighted: bool  # it thinks of changing its hands and its shadows to suit its boons


@lru_cache(maxsize=4096)
def forecast(
    catalog: Catalog, boons: tuple[tuple[str, int], ...], prospect: Prospect, hardship: str = ""
) -> float:
    """Give the price of an average fish to come, for boons at these levels, by the best tactic for them."""
    held = [catalog.boons[boon].at(level) for boon, level in boons]
    rules: list[Influence] = [*held, *filter(None, [catalog.hardships.get(hardship)])]
    tactics = [habits.MIXED, habits.CAREFUL, habits.BOLD] if prospect.farsighted else [habits.MIXED]
    return max(_Imagining(rules, tactic, prospect).mean_price() for tactic in tactics)


class _Imagining:
    """Plays a few imagined fish. A situation that may or may not hold counts by its likelihood."""

    def __init__(self, boons: Sequence[Influence], tactic: habits.Tactic, prospect: Prospect) -> None:
        self._boons, self._tactic, self._prospect = boons, tactic, prospect
        self._payers: Payers = payers_among(boons)
        self._stats: dict[Stat, float] = {}
        self._dark = any(one.stat == "dark" for boon in boons for one in boon.modifiers)
        self._fight: tuple[str, ...] = ()
        self._made = self._fish = self._before = 0
        self._named = False
        for one in (one for boon in boons for one in boon.modifiers):
            self._stats[one.stat] = self._stats.get(one.stat, 0) + one.add * self._odds(one)

    def mean_price(self) -> float:
        *plain, named = self._tactic.fights
        prospect, total = self._prospect, 0.0
        for number, fight in enumerate((*plain, named)):
            self._named = fight is named
            self._before = min(prospect.ahead, prospect.ahead * (2 * number + 1) // (2 * len(plain)))
            self._fish = prospect.held + self._before
            if prospect.later_legs:
                self._fish = habits.FISH_AHEAD * (2 * number + 1) // (2 * len(plain))
            self._fight = fight + fight[:1] * round(self._stats.get("moves", 0)) * (3 if self._named else 1)
            share = habits.NAMED_SHARE if self._named else (1 - habits.NAMED_SHARE) / len(plain)
            total += share * self._price() * self._besides()
        return total

    def _price(self) -> float:
        self._made = 0
        price = self._at(Price(_CHOSEN_FISH), "hooked")
        for answer in self._fight:
            self._made += 1
            if answer == "push":
                price = self._at(price.after(Step(by=answer, times=habits.PUSH)), "push")
            elif answer == "slip":
                price = self._at(
                    price.after(Step(by=answer, times=100 if "steady" in self._stats else 50)), "slip"
                )
            else:
                price = self._at(price, "safe")
        return self._at(price, "landed").total

    def _at(self, price: Price, moment: Moment) -> Price:
        for source, pay in self._payers[moment]:
            share = self._odds(pay) * (0.4 if pay.moves else 1)
            share *= _TWICE_THE_DICE if pay.roll and "twice" in self._stats else 1
            for step in steps_of([(source, pay)], self._count, _TYPICAL):
                times = round(100 + (step.times - 100) * share)
                price = price.after(
                    Step(
                        by="",
                        coins=round(step.coins * share),
                        nerve=round(step.nerve * share),
                        times=max(0, times),
                    )
                )
        return price

    def _besides(self) -> float:
        """Say what the rules that are not in the price multiply it by."""
        gain = sum(habits.STAT_WORTH[stat] * amount for stat, amount in self._stats.items())
        pushes = min(3, len(self._fight) - self._fight.count("safe"))
        for boon in self._boons:
            for bend in boon.bends:
                each = -bend.risk * habits.RISK_WORTH - bend.tear * habits.TEAR_WORTH
                gain += (each * pushes - bend.frays * habits.FRAY_WORTH) * self._odds(bend)
            for trigger in boon.triggers:
                for effect, value in trigger.effects.items():
                    if effect != "grow":
                        worth = (
                            habits.EFFECT_WORTH[str(value)]
                            if effect == "gild"
                            else habits.EFFECT_WORTH[effect] * int(value)
                        )
                        gain += worth * self._rate(trigger)
        return max(0.1, 1 + gain / 100)

    def _rate(self, trigger: Trigger) -> float:
        """Say how often a trigger fires, for each fish."""
        fights = self._tactic.fights
        if trigger.on in ("safe", "push", "slip"):
            rate = sum(fight.count(trigger.on) for fight in fights) / len(fights)
        else:
            rate = habits.TIMES_A_FISH[trigger.on]
        return rate * self._odds(trigger) / trigger.every

    def _odds(self, rule: Rule) -> float:
        odds = self._likelihood(rule.when) if rule.when else 1.0
        odds *= 1 - self._likelihood(rule.unless) if rule.unless else 1.0
        for measure, least in rule.needs.items():
            if measure == "alike":
                odds *= 1 - self._likelihood("new-kind") if not self._prospect.farsighted else 0.5
            elif measure == "fish":
                odds *= self._fish >= least
        return odds

    def _likelihood(self, situation: Situation) -> float:
        slips = self._fight.count("slip")
        known = {"timid": set(self._fight) <= {"safe"}, "scarred": slips > 0, "loose": slips > 1}
        known["named"] = self._named
        if self._named:
            known |= dict.fromkeys(("rare", "common", "first-cast", "same-kind", "tempted", "loose"), False)
        if self._dark:
            known["night"] = True
        return known.get(situation, habits.likelihood(situation, self._prospect.farsighted) / 100)

    def _count(self, source: Influence, pay: Pay) -> int:
        if pay.nth and pay.nth != self._fight[: self._made].count(pay.on):
            return 0
        if pay.per == "safes":
            return self._fight[: self._made].count("safe")
        if pay.per == "grown":
            return self._grown(source)
        return habits.usual_count(pay.per, self._fish, self._prospect.farsighted) if pay.per else 1

    def _grown(self, source: Influence) -> int:
        grown = float(dict(self._prospect.grown).get(source.id, 0))
        for trigger in source.triggers:
            steps = int(trigger.effects.get("grow", 0))
            if steps > 0:
                grown += steps * self._rate(trigger) * self._before
            elif rate := self._rate(trigger):  # it starts again from nothing that often
                grown = min(grown, 1 / rate)
        return round(grown)
