"""N expeditions for each way of playing: wins, length, and how close the tolls were."""

from collections.abc import Callable, Iterable
from statistics import fmean, median

from msgspec import Struct
from msgspec.structs import replace

from benchmarks.support.careers import starts_by_water
from benchmarks.support.report import heading, row
from benchmarks.support.trips import EXPERT, STEADY, Trip
from game.balance.expeditions import LentRun, expedition_events, lent_game
from game.balance.workers import run_all
from game.content import load_catalog
from game.engine import events
from game.engine.state.expedition import ExpeditionRecord

COUNT = 12


class Outcome(Struct, frozen=True):
    record: ExpeditionRecord
    fights: int


def run(seeds: range) -> None:
    catalog = load_catalog()
    top = len(catalog.tides)
    heading("Won, and lost on each leg", ["won", *catalog.waters])
    wins: dict[str, list[Outcome]] = {}

    def play(label: str, jobs: list[LentRun | Trip], **aim: float) -> None:
        outcomes = run_all(_take_expedition, jobs)
        wins[label] = [one for one in outcomes if one.record.ending == "won"]
        lost_on = [len(one.record.legs) - 1 for one in outcomes if one.record.ending != "won"]
        losses = [lost_on.count(leg) for leg in range(len(catalog.waters))]
        row(label, [len(wins[label]) / len(jobs)], ".0%", **aim)
        row("  runs lost", [None, *losses], "d")

    random_picks = replace(STEADY, picks="random")
    play("steady's hands, random picks", [LentRun(random_picks, seed) for seed in seeds], most=0.1)
    play("steady", [LentRun(STEADY, seed) for seed in seeds], least=0.25, most=0.5)
    play("expert", [LentRun(EXPERT, seed) for seed in seeds], least=0.7, most=0.9)
    play(f"expert, tide {top}", [LentRun(EXPERT, seed, top) for seed in seeds], least=0.1, most=0.25)
    _print_wins(wins["steady"], wins["expert"])
    heading("Not lent, but from real careers", ["won", *catalog.waters])
    *_, starts = starts_by_water(seeds).values()
    play(
        "steady, with every licence",
        [Trip(one, STEADY, seed) for one, seed in zip(starts, seeds, strict=True)],
    )


def _print_wins(steady: list[Outcome], expert: list[Outcome]) -> None:
    def each(
        average: Callable[[Iterable[float]], float], measure: Callable[[Outcome], float]
    ) -> list[float | None]:
        return [average(map(measure, wins)) if wins else None for wins in (steady, expert)]

    heading("Wins at tide 0", ["steady", "expert"])
    row("median fights", each(median, lambda one: one.fights), ".0f", least=34, most=46)
    row("median minutes", each(median, lambda one: one.record.seconds / 60), least=25, most=35)
    row("a later toll had under half of it to spare", each(fmean, _was_close), ".0%", least=2 / 3)
    row("coasted: an empty leg, or no last named fish", each(fmean, _coasted), ".0%", most=0)
    for leg, water in enumerate(load_catalog().waters):
        covers = [[_cover(one, leg) for one in wins] for wins in (steady, expert)]
        row(f"median takings over toll: {water}", [median(one) if one else None for one in covers], ".2f")


def _cover(outcome: Outcome, leg: int) -> float:
    return outcome.record.legs[leg].takings / outcome.record.legs[leg].toll


def _was_close(outcome: Outcome) -> bool:
    return any(_cover(outcome, leg) < 1.5 for leg in range(1, outcome.record.length))


def _coasted(outcome: Outcome) -> bool:
    legs = outcome.record.legs[: outcome.record.length]
    return not (all(leg.landed for leg in legs) and legs[-1].named_landed)


def _take_expedition(job: LentRun | Trip) -> Outcome:
    game = lent_game(job) if isinstance(job, LentRun) else job.start.game(job.seed)
    fights = 0
    for event in expedition_events(game, job.profile):
        fights += isinstance(event, events.Hooked)
        if isinstance(event, events.ExpeditionEnded):
            return Outcome(event.record, fights)
    raise SystemExit(f"The expedition on seed {job.seed} never ended.")
