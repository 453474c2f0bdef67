"""Bots' expeditions, and where they end."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median

from msgspec import Struct

from game.bots import Profile, perform, play
from game.content import load_catalog
from game.engine import events
from game.engine.catalog import Catalog
from game.engine.game import Game
from game.engine.lending import lent_state
from game.engine.state.expedition import ExpeditionRecord
from game.engine.state.world import TICKS_A_SECOND

_LONGEST = 4 * 3600 * TICKS_A_SECOND


class LentRun(Struct, frozen=True):
    profile: Profile
    seed: int
    tide: int = 0


class LegFigures(Struct, frozen=True):
    water: str
    toll: int
    reached: int
    short: int  # runs that ended here, by a missed toll...
    wrecked: int  # ...or a wreck
    takings: int  # the median


class ExpeditionFigures(Struct, frozen=True):
    runs: int
    won: int
    minutes: float | None  # the median of the wins
    legs: list[LegFigures]
    families: dict[str, int]  # wins, by the family whose boons earned the most


def lent_game(run: LentRun) -> Game:
    return Game(load_catalog(), lent_state(load_catalog(), run.seed, run.tide, "Bot", "bot"))


def expedition_events(game: Game, profile: Profile) -> Iterator[events.Event]:
    """Let a bot finish the present expedition, or else take one, and yield what happens."""
    return perform(game, play(game, profile, _LONGEST, "expedition"))


def play_lent(run: LentRun) -> ExpeditionRecord:
    happened = expedition_events(lent_game(run), run.profile)
    return next(event.record for event in happened if isinstance(event, events.ExpeditionEnded))


def summarize(catalog: Catalog, records: Sequence[ExpeditionRecord]) -> ExpeditionFigures:
    wins = [record for record in records if record.ending == "won"]
    leading = Counter(_leading_family(catalog, record) for record in wins)
    legs = []
    for place, (water, toll) in enumerate(zip(catalog.waters, catalog.rules.expedition.tolls, strict=True)):
        reached = [record for record in records if len(record.legs) > place]
        endings = Counter(record.ending for record in reached if record.locks == place)
        takings = round(median([record.legs[place].takings for record in reached] or [0]))
        legs.append(LegFigures(water, toll, len(reached), endings["short"], endings["wrecked"], takings))
    return ExpeditionFigures(
        runs=len(records),
        won=len(wins),
        minutes=round(median(record.seconds for record in wins) / 60, 1) if wins else None,
        legs=legs,
        families={family: leading[family] for family in catalog.families},
    )


def _leading_family(catalog: Catalog, record: ExpeditionRecord) -> str:
    def earned(family: str) -> int:
        return sum(one.coins for one in record.credits if family in catalog.boons[one.boon].families)

    return max(catalog.families, key=earned)
