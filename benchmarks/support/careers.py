"""Saves from the steady bot's careers, so that a study measures the anglers that play makes."""

import hashlib
import tempfile
from collections import Counter
from pathlib import Path

import msgspec
from msgspec import Struct

from game.balance.careers import LONGEST, MINUTE, Start, new_bot_game
from game.balance.workers import run_all
from game.bots import play
from game.engine import commands, events

ROOT = Path(__file__).parents[2]
_VOYAGES_APART = 3
_SEEDS_A_CAREER = 12
_DECIDES_PLAY = (
    "assets/**/*.toml",
    *(f"game/{package}/**/*.py" for package in ("engine", "bots", "content", "dice", "balance")),
    "benchmarks/support/careers.py",
)


class SampledCareer(Struct, frozen=True):
    starts: dict[str, list[Start]]  # by water, in the order of play
    gained: dict[str, int]  # points of each skill, by the ending
    minutes: float  # to the ending


def sampled_careers(seeds: range) -> list[SampledCareer]:
    """Return a career for each seed. They are kept in the temporary folder until content or code changes."""
    return run_all(_cached_career, seeds)


def starts_by_water(seeds: range) -> dict[str, list[Start]]:
    """Return a save on each water for each seed. They are spread evenly from early on that water to late."""
    careers = sampled_careers(seeds[: 2 + len(seeds) // _SEEDS_A_CAREER])
    return {
        water: [
            (saves := careers[place % len(careers)].starts[water])[place * len(saves) // len(seeds)]
            for place in range(len(seeds))
        ]
        for water in careers[0].starts
    }


def _cached_career(seed: int) -> SampledCareer:
    path = Path(tempfile.gettempdir(), f"slackwater-career-{_fingerprint()}-{seed}.json")
    if not path.exists():
        career = msgspec.json.encode(_play_career(seed))
        with tempfile.NamedTemporaryFile(delete=False) as draft:
            draft.write(career)
        Path(draft.name).replace(path)
    return msgspec.json.decode(path.read_bytes(), type=SampledCareer)


def _fingerprint() -> str:
    paths = sorted(path for pattern in _DECIDES_PLAY for path in ROOT.glob(pattern))
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:16]


def _play_career(seed: int) -> SampledCareer:
    game, departures = new_bot_game(seed), Counter[str]()
    angler, skills = game.state.angler, game.state.skills
    first = {name: skill.value for name, skill in skills.items()}
    starts: dict[str, list[Start]] = {}
    for step in play(game, "steady", LONGEST * MINUTE):
        if isinstance(step, commands.Embark | commands.Travel):
            # A return to an old water, with late tackle, is no sample of that water.
            newest = angler.water == angler.licences[-1]
            if angler.water not in starts or (newest and not departures[angler.water] % _VOYAGES_APART):
                starts.setdefault(angler.water, []).append(Start.of(game))
            departures[angler.water] += 1
        if any(isinstance(event, events.PageFound) and event.ending for event in game.take(step)):
            break
    gained = {name: skill.value - first[name] for name, skill in skills.items()}
    return SampledCareer(starts, gained, game.state.clock.played / MINUTE)
