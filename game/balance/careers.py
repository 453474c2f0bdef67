"""A bot's career: played from a new angler to the end of its route, or taken up from a saved moment."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import Self

import msgspec
from msgspec import Struct

from game.balance.what_if import WhatIf
from game.bots import Profile, perform, play
from game.content import load_catalog
from game.engine import commands, events
from game.engine.catalog import Catalog
from game.engine.core import ledger
from game.engine.core.streams import scramble
from game.engine.creation import Design, new_career
from game.engine.fishing.strays import NOVELTIES
from game.engine.game import Game
from game.engine.harbour.shop import goods, owns
from game.engine.state import State
from game.engine.state.angler import TOP_LEVEL
from game.engine.state.world import TICKS_A_SECOND

MINUTE = 60 * TICKS_A_SECOND
FIRST_DAY = date(2027, 1, 4)
LONGEST = 20 * 60  # minutes, after which a career is given up
ROD_4, ENDING = "rod-4", "ending"


class Career(Struct, frozen=True, kw_only=True):
    profile: Profile
    seed: int
    what_if: WhatIf = WhatIf()
    start_coins: int = 0
    per_day: int | None = None  # minutes; without it, one sitting with the first day's quests
    until: str | None = None  # a goal, or the ending; without it, the whole route


class Reached(Struct, frozen=True):
    minutes: float
    income: int  # all coins that had come in by then


class CareerLog(Struct, frozen=True):
    goals: dict[str, Reached]
    novelties: list[tuple[float, events.Event]]


class Start(Struct, frozen=True):
    """A saved moment, from which many trials begin."""

    state: bytes

    @classmethod
    def of(cls, game: Game) -> Self:
        return cls(msgspec.json.encode(game.state))

    def game(self, seed: int) -> Game:
        """Open the save, with other luck for each seed."""
        state = msgspec.json.decode(self.state, type=State)
        state.chance.seed = scramble(state.chance.seed, seed) >> 1
        return Game(load_catalog(), state)


def new_bot_game(seed: int) -> Game:
    """Start a default career that has its first day's quests."""
    game = Game(load_catalog(), new_career(load_catalog(), seed, Design("Bot")))
    game.do(commands.SetDate(FIRST_DAY))
    return game


def voyage_steps(game: Game, profile: Profile) -> Iterator[commands.Command | int]:
    """Yield the steps of one voyage from this landing."""
    yield commands.Embark()
    for step in play(game, profile, LONGEST * MINUTE, "voyage"):
        if not game.state.voyage:
            return
        yield step


def play_career(career: Career) -> CareerLog:
    """Play until the career's goals are reached or it is given up, and log when each came."""
    catalog = career.what_if.apply(load_catalog())
    state = new_career(catalog, career.seed, Design("Bot"))
    state.angler.coins = career.start_coins
    ledger.reconcile(state)
    game = Game(catalog, state)
    log = CareerLog(
        {name: Reached(0, 0) for name, item in goods(catalog).items() if owns(game.world, item)}, []
    )
    wanted = {career.until} if career.until else set(career.profile.route)
    sitting, income = career.per_day or LONGEST, 0
    for day in range(-(-LONGEST // sitting)):
        game.do(commands.SetDate(FIRST_DAY + timedelta(days=day)))
        for event in perform(game, play(game, career.profile, sitting * MINUTE)):
            if isinstance(event, events.CoinsMoved):
                income += max(0, event.amount)
            if isinstance(event, NOVELTIES):
                log.novelties.append((state.clock.played / MINUTE, event))
            if goal := _goal(catalog, event):
                log.goals[goal] = Reached(state.clock.played / MINUTE, income)
                if wanted <= log.goals.keys():
                    return log
    return log


def _goal(catalog: Catalog, event: events.Event) -> str | None:
    match event:
        case events.Bought(item):
            return item.id
        case events.Upgraded(tackle, level) if level == TOP_LEVEL and tackle.id == next(iter(catalog.rods)):
            return ROD_4
        case events.PageFound(_, True):
            return ENDING
    return None
