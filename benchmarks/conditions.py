"""How often each condition begins in 20 hours of careers: python benchmarks/conditions.py [FIRST]

Four careers of five hours: the novice's, two of steady's and the expert's. It fails if one never occurs.
"""

import sys
from collections import Counter

from game.balance.careers import FIRST_DAY, MINUTE
from game.balance.workers import run_all
from game.bots import perform, play
from game.content import load_catalog
from game.engine import commands, events
from game.engine.core.effective import hindrances
from game.engine.creation import Design, new_career
from game.engine.game import Game

CATALOG = load_catalog()
BOTS = ("novice", "steady", "steady", "expert")
HOURS = 5


def one_career(job: tuple[str, int]) -> Counter:
    bot, seed = job
    game, count = Game(CATALOG, new_career(CATALOG, seed, Design("Bot"))), Counter()
    game.do(commands.SetDate(FIRST_DAY))
    for event in perform(game, play(game, bot, HOURS * 60 * MINUTE)):
        if isinstance(event, events.ConditionBegan):
            count[event.condition.id] += 1
        elif isinstance(event, events.Hooked):
            count.update(fights=1, hindered=bool(hindrances(CATALOG, game.state)))
    return count


def report(first: int) -> list[str]:
    """Returns the conditions that never occurred."""
    careers = run_all(one_career, [(bot, first + place) for place, bot in enumerate(BOTS)])
    print(f"{'':14}", *(f"{bot:>7}" for bot in BOTS))
    for name in CATALOG.conditions:
        print(f"{name:14}", *(f"{count[name]:7}" for count in careers))
    print("fights under one", *(f"{count['hindered'] / count['fights']:5.0%}  " for count in careers))
    return [name for name in CATALOG.conditions if not any(count[name] for count in careers)]


if __name__ == "__main__":
    if never := report(int(sys.argv[1]) if len(sys.argv) > 1 else 0):
        sys.exit(f"Never: {', '.join(never)}")
