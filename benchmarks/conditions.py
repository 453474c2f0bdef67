"""How often each condition begins in N hours of a career, for each bot. Each must have a cause."""

from collections import Counter

from benchmarks.support.report import heading, row
from game.balance.careers import MINUTE, new_bot_game
from game.balance.workers import run_all
from game.bots import BOTS, perform, play
from game.content import load_catalog
from game.engine import events

COUNT = 5


def run(seeds: range) -> None:
    begun = sum(run_all(_count_conditions, [(bot, seeds) for bot in BOTS]), Counter[str]())
    heading(f"Times begun in {len(seeds) * len(BOTS)} hours")
    for name in load_catalog().conditions:
        row(name, [begun[name]], "d", least=1)


def _count_conditions(job: tuple[str, range]) -> Counter[str]:
    bot, seeds = job
    game = new_bot_game(seeds.start)
    happened = perform(game, play(game, bot, len(seeds) * 60 * MINUTE))
    return Counter(event.condition.id for event in happened if isinstance(event, events.ConditionBegan))
