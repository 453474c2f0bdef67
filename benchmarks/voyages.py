"""N voyages on each water, from real careers: their length, pay and risk, and what judgement earns."""

from collections.abc import Callable
from statistics import fmean, median

from benchmarks.support.careers import starts_by_water
from benchmarks.support.report import heading, row
from benchmarks.support.trips import (
    ALWAYS_PUSHING,
    BADGE,
    EXPERT,
    RANDOM_PICKS,
    STEADY,
    Takings,
    Trip,
    coins_a_minute,
    fish_the_landing,
    pay_ratio,
    ratio_error,
    take_voyage,
)
from game.balance.workers import run_all
from game.bots import Profile
from game.content import load_catalog

COUNT = 8
ByWater = list[list[Takings]]


def run(seeds: range) -> None:
    heading("Cards")
    words = fmean(len(f"{boon.text} {boon.curse}".split()) for boon in load_catalog().boons.values())
    row("mean words, curses included", [words], most=11)
    starts = starts_by_water(seeds)

    def by_water(profile: Profile, play: Callable[[Trip], Takings] = take_voyage) -> ByWater:
        trips = [
            Trip(start, profile, seed)
            for saves in starts.values()
            for start, seed in zip(saves, seeds, strict=True)
        ]
        played = run_all(play, trips)
        return [played[at : at + len(seeds)] for at in range(0, len(played), len(seeds))]

    heading("The steady bot", starts)
    _print_shape(steady := by_water(STEADY))
    _print_pay(steady, by_water(STEADY, fish_the_landing))
    heading("Against the expert's coins a minute", starts)
    expert = by_water(EXPERT)
    row("steady", map(pay_ratio, steady, expert), ".0%")
    for label, profile, most in (
        ("the badge alone", BADGE, 0.65),
        ("always pushing", ALWAYS_PUSHING, 0.8),
        ("the expert's hands, random picks", RANDOM_PICKS, 0.65),
    ):
        row(label, map(pay_ratio, by_water(profile), expert), ".0%", most=most)


def _print_shape(waters: ByWater) -> None:
    def means(measure: Callable[[Takings], float]) -> list[float]:
        return [fmean(map(measure, voyages)) for voyages in waters]

    row("minutes (the River may be less)", means(lambda one: one.minutes), least=7, most=12)
    row("fights, named fish aside", means(lambda one: len(one.fights)), least=9, most=15)
    fights = [[seconds for one in voyages for seconds in one.fights] for voyages in waters]
    row("seconds of the median fight", [median(one) if one else None for one in fights], least=5, most=12)
    aboard = zip(means(lambda one: one.fish), means(lambda one: one.fish + one.other), strict=True)
    row("fish, of all the pay", [fish / pay if pay else None for fish, pay in aboard], ".0%", least=0.85)
    at_risk = means(lambda one: one.lowest_chance <= 0.85)
    row("sees 85% or less of getting all home", at_risk, ".0%", least=2 / 3)
    row("wrecked", means(lambda one: one.wrecked), ".0%", most=0.1)


def _print_pay(voyages: ByWater, landings: ByWater) -> None:
    row("coins a minute at the landing", map(coins_a_minute, landings), ",.0f")
    row("coins a voyage", [fmean(one.coins for one in water) for water in voyages], ",.0f")
    half = len(voyages[0]) // 2
    for label, part in (
        ("a voyage against the landing", slice(None)),
        ("  from the earlier saves on that water", slice(half)),
        ("  from the later saves", slice(half, None)),
    ):
        ratios = [pay_ratio(these[part], those[part]) for these, those in zip(voyages, landings, strict=True)]
        row(label, ratios, ".2f", least=1.25, most=1.8)
    row("  standard error of the whole", map(ratio_error, voyages, landings), ".2f")
