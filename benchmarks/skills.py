"""Whether skills are felt, over N pairs of voyages on each water, and how many grow in a career."""

from statistics import median

from benchmarks.support.careers import sampled_careers, starts_by_water
from benchmarks.support.report import heading, row
from benchmarks.support.trips import STEADY, Trip, pay_ratio, ratio_error, take_voyage
from game.balance.careers import Start
from game.balance.workers import run_all

COUNT = 24
_POINTS = 20


def run(seeds: range) -> None:
    careers = sampled_careers(seeds[: 1 + len(seeds) // 4])
    heading(f"By the ending, the median of {len(careers)} steady careers")
    row("minutes", [median(one.minutes for one in careers)], ".0f")
    grown = [sum(points >= 10 for points in one.gained.values()) for one in careers]
    row("skills that have gained ten", [median(grown)], ".0f", least=14)
    starts = starts_by_water(seeds)
    heading(f"{_POINTS} more points in each angling skill", starts)
    plain, skilled = (
        [
            run_all(
                take_voyage,
                [Trip(_raised(one, points), STEADY, seed) for one, seed in zip(saves, seeds, strict=True)],
            )
            for saves in starts.values()
        ]
        for points in (0, _POINTS)
    )
    row("multiply a voyage's coins a minute by", map(pay_ratio, skilled, plain), ".2f", least=1.15)
    row("  standard error", map(ratio_error, skilled, plain), ".2f")


def _raised(start: Start, points: int) -> Start:
    game = start.game(0)
    for skill in game.catalog.skills.values():
        game.state.skills[skill.id].value += points * (skill.group == "angler")
    return Start.of(game)
