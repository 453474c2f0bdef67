"""How skills grow and what they are worth, in bots' careers: python benchmarks/skills.py [STUDY ...]"""

import argparse
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import cycle, pairwise
from statistics import median

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.balance.careers import FIRST_DAY, LONGEST, MINUTE
from game.balance.snapshots import Snapshot, take_snapshots
from game.balance.voyages import Trip, paired_ratio, take_trip
from game.balance.what_if import WhatIf
from game.balance.workers import run_all
from game.bots import BOTS, Profile, play
from game.content import load_catalog
from game.engine import commands, events
from game.engine.creation import Design, new_career
from game.engine.game import Game
from game.engine.state import State

CATALOG = load_catalog()
STEADY = BOTS["steady"]
ANGLING = [skill.id for skill in CATALOG.skills.values() if skill.group == "angler"]
TENDING = (
    *(commands.Learn, commands.Carry, commands.Train, commands.Join, commands.SpendPoints, commands.Sleep),
    *(commands.Work, commands.Build, commands.Sing, commands.CreateArtifact, commands.Wait),
)


class Life(Struct, frozen=True):
    profile: Profile
    seed: int
    until: str = "ending"  # or "ocean", or "mastery"
    background: str | None = None
    dearer: int = 1  # times the price of the last two licences


class Log(Struct):
    """Times are minutes of play."""

    start: dict[str, int]
    reached: dict[str, float] = {}
    skills: dict[str, int] = {}  # at the ending
    carried: list[str] = []  # at the last
    learnt: list[float] = []
    taken_up: list[float] = []  # techniques that were carried for the first time
    checks: Counter[str] = msgspec.field(default_factory=Counter)
    tending: float = 0
    rusted: list[str] = []  # of the primary and major skills, at the ending


def live(life: Life) -> Log:
    waters = {name: life.dearer * CATALOG.waters[name].licence for name in ("sea", "ocean")}
    catalog = WhatIf(licences=waters).apply(CATALOG)
    game = Game(catalog, new_career(catalog, life.seed, Design("Bot", life.background)))
    game.do(commands.SetDate(FIRST_DAY))
    state, log = game.state, Log(_values(game.state))
    ever_carried = set(state.angler.carried)
    for step in play(game, life.profile, LONGEST * MINUTE):
        before, waiting = state.clock.played, state.clock.lapse and state.clock.lapse.kind == "wait"
        happened, now = game.take(step), state.clock.played / MINUTE
        if "ending" not in log.reached:
            log.tending += (
                (state.clock.played - before) / MINUTE if waiting or isinstance(step, TENDING) else 0
            )
            log.checks.update(one.trial.ability.id for one in happened if isinstance(one, events.Tried))
            log.learnt += [now for one in happened if isinstance(one, events.TechniqueLearnt)]
            log.taken_up += [now for name in state.angler.carried if name not in ever_carried]
            ever_carried.update(state.angler.carried)
        for event in happened:
            _note(log, state, event, now)
        if life.until in log.reached:
            break
    log.carried = list(state.angler.carried)
    return log


def _note(log: Log, state: State, event: events.Event, now: float) -> None:
    match event:
        case events.Bought(item):
            log.reached[item.id] = now
        case events.PageFound(_, True):
            log.reached["ending"], log.skills = now, _values(state)
            own = (*state.upbringing.primary, *state.upbringing.major)
            log.rusted = [skill for skill in own if state.skills[skill].rust]
        case events.SkillRose(_, value) if value == CATALOG.rules.growth.ceiling:
            log.reached.setdefault("mastery", now)


@cache
def _logs(lives: tuple[Life, ...]) -> list[Log]:
    """Two studies read the same careers."""
    return run_all(live, lives)


def _values(state: State) -> dict[str, int]:
    return {name: skill.value for name, skill in state.skills.items()}


def _row(label: str, figures: Sequence[float], digits: int = 0) -> None:
    least, middle, most = (f"{one:.{digits}f}" for one in (min(figures), median(figures), max(figures)))
    print(f"{label:52}{middle:>7}  ({least} to {most})")


def growth(lives: Sequence[Life]) -> None:
    """Steady careers, to the ending."""
    logs = _logs(tuple(lives))
    _row("minutes to the ending", [log.reached["ending"] for log in logs])
    _row("the best skill", [max(log.skills.values()) for log in logs])
    _row(
        "skills up by ten", [sum(log.skills[one] >= log.start[one] + 10 for one in log.start) for log in logs]
    )
    _row("primary and major skills with rust", [len(log.rusted) for log in logs])
    _row("% of play spent tending", [100 * log.tending / log.reached["ending"] for log in logs], 1)
    _row("minutes to the first technique learnt", [log.learnt[0] for log in logs])
    _row("minutes to the Swamp, and the first voyage", [log.reached["swamp"] for log in logs])
    _row("minutes for each technique learnt", [log.reached["ending"] / len(log.learnt) for log in logs])
    _row(
        "minutes for each that was ever carried", [log.reached["ending"] / len(log.taken_up) for log in logs]
    )
    _row("the longest gap", [max(after - before for before, after in pairwise(log.learnt)) for log in logs])
    checks = sum((log.checks for log in logs), Counter[str]())
    for skill in CATALOG.skills:
        values, share = (log.skills[skill] for log in logs), checks[skill] / checks.total()
        print(f"{skill:14}{median(values):4.0f}{share:6.0%} of the checks")


def mastery(lives: Sequence[Life]) -> None:
    """Steady careers, until a skill is at 100."""
    logs = run_all(live, [replace(life, until="mastery") for life in lives])
    _row("hours to a skill at 100", [log.reached.get("mastery", LONGEST) / 60 for log in logs], 1)


def pursuit(lives: Sequence[Life]) -> None:
    """For each of four skills that steady play raises least, one career that pursues it."""
    skills = ("climbing", "etiquette", "nixie", "medical")
    pursuers = [
        replace(life, profile=replace(STEADY, pursues=one)) for one, life in zip(skills, cycle(lives))
    ]
    for skill, log in zip(skills, run_all(live, pursuers), strict=True):
        print(
            f"{skill:14}{log.start[skill]:3} to{log.skills[skill]:3} in {log.reached['ending']:.0f} minutes"
        )


def neglect(lives: Sequence[Life]) -> None:
    """Careers that ignore the schools, the bench and attribute points, beside those that do not."""
    idlers = [replace(life, profile=replace(STEADY, tends=False), until="ocean") for life in lives]
    tending, ignoring = ([log.reached["ocean"] for log in _logs(tuple(some))] for some in (lives, idlers))
    _row("minutes to the Ocean, tending", tending)
    _row("ignoring", ignoring)
    print(f"ignoring takes {sum(ignoring) / sum(tending) - 1:.0%} longer")


def points(lives: Sequence[Life]) -> None:
    """Voyages from real saves, with and without twenty more points in each angling skill."""
    saves = [
        one
        for one in take_snapshots([life.seed for life in lives[:2]])
        if not one.last and one.water not in ("river", "lakes")
    ]
    draws = [(saves[number % len(saves)], number) for number in range(20 * len(lives))]
    plain = run_all(take_trip, [Trip(save, STEADY, seed) for save, seed in draws])
    skilled = run_all(take_trip, [Trip(_raised(save, 20), STEADY, seed) for save, seed in draws])
    ratio, error = paired_ratio(skilled, plain)
    print(f"twenty points add {ratio - 1:.1%} ± {error:.1%} to coins a minute, over {len(draws)} pairs")


def _raised(save: Snapshot, by: int) -> Snapshot:
    state = msgspec.json.decode(save.state, type=State)
    for skill in ANGLING:
        state.skills[skill].value += by
    return replace(save, state=msgspec.json.encode(state))


def sets(lives: Sequence[Life]) -> None:
    """What the expert carries when it buys the Ocean, by background."""
    backgrounds = ("angler", "ferryhand", "poacher")
    logs = run_all(
        live,
        [replace(lives[0], profile=BOTS["expert"], until="ocean", background=one) for one in backgrounds],
    )
    for background, log in zip(backgrounds, logs, strict=True):
        print(f"{background:11}{', '.join(sorted(log.carried))}")


STUDIES: dict[str, Callable[[Sequence[Life]], None]] = {
    study.__name__: study for study in (growth, mastery, pursuit, neglect, points, sets)
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "studies", nargs="*", metavar="STUDY", help=f"of {', '.join(STUDIES)}; all by default"
    )
    parser.add_argument("--seed", type=int, default=1000, help="the first; those below 1000 were tuned on")
    parser.add_argument("--careers", type=int, default=6)
    parser.add_argument(
        "--dearer", type=int, default=1, help="multiply the last two licences, for longer careers"
    )
    args = parser.parse_args()
    if unknown := set(args.studies) - STUDIES.keys():
        parser.error(f"there is no study called {', '.join(sorted(unknown))}")
    for name in args.studies or STUDIES:
        print(f"\n{STUDIES[name].__doc__}")
        STUDIES[name]([Life(STEADY, args.seed + n, dearer=args.dearer) for n in range(args.careers)])
