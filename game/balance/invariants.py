"""What must hold between the waters, the hours and the tackle, measured with the steady bot."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from statistics import fmean, stdev

from msgspec import Struct
from msgspec.structs import replace

from game.balance.pacing import Pacing, Stage
from game.balance.sittings import Sitting, day_and_night, sitting_income
from game.balance.workers import Progress, run_all
from game.bots import BOTS
from game.engine.catalog import Catalog
from game.engine.fishing.tables import table, worth
from game.engine.state.angler import TOP_LEVEL
from game.phrase import Phrase

_DRAWS = 3000
_NEVER_SEEN = 1e-9  # the chance of a species missing all those draws, at most
# Two sittings on one seed meet the same fish, so comparing them needs fewer seeds than day against night.
_PAIRED_SHARE = 4
_ENOUGH_SEEDS = 64

_Earned = Mapping[Sitting, float]  # coins a minute


class Finding(Struct, frozen=True):
    claim: Phrase
    holds: bool


class Comparison(Struct, frozen=True):
    """Two sets of sittings. The claim's {gain} is the % by which the second pays more than the first."""

    claim: Phrase
    first: list[Sitting]
    second: list[Sitting]
    low: float = float("-inf")
    high: float = float("inf")


class Measured(Struct, frozen=True):
    rates: dict[str, tuple[float, float]]  # coins a minute by day and by night
    findings: list[Finding]


def table_findings(catalog: Catalog) -> list[Finding]:
    """Test the claims that need only the tables of fish."""
    worths = {name: [worth(catalog, name, night) for night in (False, True)] for name in catalog.waters}
    findings = [
        Finding(
            Phrase(
                "A catch is worth more on {dear} than on {cheap}.",
                dear=catalog.waters[dear],
                cheap=catalog.waters[cheap],
            ),
            all(less < more for less, more in zip(worths[cheap], worths[dear], strict=True)),
        )
        for cheap, dear in (("river", "lakes"), ("lakes", "sea"), ("sea", "ocean"))
    ]
    tables = [table(catalog, water, night) for water in catalog.waters for night in (False, True)]
    rarest = min(min(weights.values()) / sum(weights.values()) for weights in tables)
    claim = Phrase("Every species of a table shows within {draws} draws.", draws=_DRAWS)
    return [*findings, Finding(claim, (1 - rarest) ** _DRAWS < _NEVER_SEEN)]


def measure(
    catalog: Catalog, pacing: Pacing, seeds: Sequence[int], progress: Progress | None = None
) -> Measured:
    """Test every claim by play. One golden fish can swing a sample, so a close call gets more seeds."""
    earned: dict[Sitting, float] = {}

    def play(comparisons: list[Comparison]) -> None:
        wanted = (sitting for one in comparisons for sitting in one.first + one.second)
        jobs = [sitting for sitting in dict.fromkeys(wanted) if sitting not in earned]
        earned.update(zip(jobs, run_all(sitting_income, jobs, progress), strict=True))

    play(comparisons := _comparisons(catalog, pacing, seeds))
    if len(seeds) < _ENOUGH_SEEDS:
        deeper = _comparisons(catalog, pacing, range(seeds[0], seeds[0] + _ENOUGH_SEEDS))
        pairs = zip(comparisons, deeper, strict=True)
        play(comparisons := [more if _is_close(one, earned) else one for one, more in pairs])
    days_and_nights = zip(pacing.stages, comparisons, strict=False)
    rates = {water: (_rate(one.first, earned), _rate(one.second, earned)) for water, one in days_and_nights}
    return Measured(rates, [_finding(one, earned) for one in comparisons])


def _comparisons(catalog: Catalog, pacing: Pacing, seeds: Sequence[int]) -> list[Comparison]:
    """List what to compare. Day against night comes first, for each water."""
    return [
        *(
            _night_against_day(catalog, pacing, water, day_and_night(BOTS["steady"], water, stage, seeds))
            for water, stage in pacing.stages.items()
        ),
        *_water_comparisons(catalog, pacing, seeds[: max(1, len(seeds) // 2)]),
        *_shadow_comparisons(catalog, pacing, seeds[: max(1, len(seeds) // _PAIRED_SHARE)]),
        *_tackle_comparisons(catalog, pacing, seeds),
    ]


def _rate(sittings: list[Sitting], earned: _Earned) -> float:
    return fmean(earned[sitting] for sitting in sittings)


def _gain(one: Comparison, earned: _Earned) -> tuple[float, float]:
    """Return the % by which the second sittings pay more, and its standard error."""
    base = max(1, _rate(one.first, earned))
    gaps = [earned[second] - earned[first] for first, second in zip(one.first, one.second, strict=True)]
    error = stdev(gaps) / len(gaps) ** 0.5 if len(gaps) > 1 else 0
    return 100 * fmean(gaps) / base, 100 * error / base


def _is_close(one: Comparison, earned: _Earned) -> bool:
    gain, error = _gain(one, earned)
    return min(abs(gain - one.low), abs(gain - one.high)) < error


def _finding(one: Comparison, earned: _Earned) -> Finding:
    gain, error = _gain(one, earned)
    claim = Phrase(one.claim.template, **one.claim.values, gain=f"{gain:+.0f}% ±{error:.0f}")
    return Finding(claim, one.low <= gain <= one.high)


def _night_against_day(catalog: Catalog, pacing: Pacing, water: str, both: list[Sitting]) -> Comparison:
    within = pacing.night_within
    claim = Phrase(
        "Night pays within {within}% of day on {water}: {gain}.", within=within, water=catalog.waters[water]
    )
    return Comparison(claim, both[::2], both[1::2], low=-within, high=within)


def _water_comparisons(catalog: Catalog, pacing: Pacing, seeds: Sequence[int]) -> Iterator[Comparison]:
    for before, water in pairwise(catalog.waters.values()):
        stage = pacing.stages[water.id]
        yield Comparison(
            Phrase(
                "With the same tackle, moving from {before} to {water} pays: {gain}.",
                water=water,
                before=before,
            ),
            day_and_night(BOTS["steady"], before.id, stage, seeds),
            day_and_night(BOTS["steady"], water.id, stage, seeds),
            low=0,
        )


def _shadow_comparisons(catalog: Catalog, pacing: Pacing, seeds: Sequence[int]) -> Iterator[Comparison]:
    picky, most = replace(BOTS["steady"], picks_shadows=True), pacing.picking_gains
    for water, stage in pacing.stages.items():
        yield Comparison(
            Phrase(
                "Picking shadows gains {most}% at most on {water}: {gain}.",
                most=most,
                water=catalog.waters[water],
            ),
            day_and_night(BOTS["steady"], water, stage, seeds),
            day_and_night(picky, water, stage, seeds),
            high=most,
        )


def _tackle_comparisons(catalog: Catalog, pacing: Pacing, seeds: Sequence[int]) -> Iterator[Comparison]:
    """Compare each rod and lure of the route with the one before it, at its top level."""
    owned = pacing.stages[next(iter(catalog.waters))]
    water = next(iter(catalog.waters))
    for goal in BOTS["steady"].route:
        if goal in catalog.waters:
            water = goal
        elif tackle := catalog.rods.get(goal) or catalog.lures.get(goal):
            slot = "rod" if goal in catalog.rods else "lure"
            before: Stage = replace(owned, **{slot: (getattr(owned, slot)[0], TOP_LEVEL)})
            owned = replace(owned, **{slot: (goal, 1)})
            yield Comparison(
                Phrase("{tackle} is felt in the income: {gain}.", tackle=tackle),
                day_and_night(BOTS["steady"], water, before, seeds),
                day_and_night(BOTS["steady"], water, owned, seeds),
                low=pacing.tackle_felt,
            )
