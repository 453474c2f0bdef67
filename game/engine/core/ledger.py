"""Earning and spending. Every coin passes through here, so the accounts always add up to the purse."""

from game.engine import events
from game.engine.core.listening import hears
from game.engine.core.world import World
from game.engine.state import Account, State

FISHING_ACCOUNTS: tuple[Account, ...] = ("catches", "voyages", "expeditions")


def earn(world: World, account: Account, amount: int) -> None:
    """Add coins to the purse. They move when the event is heard, and not at once."""
    if amount:
        world.emit(events.CoinsMoved(account, amount))


def spend(world: World, account: Account, amount: int) -> None:
    earn(world, account, -amount)


@hears(events.CoinsMoved)
def hear(world: World, event: events.CoinsMoved) -> None:
    """Move the coins."""
    state = world.state
    if state.expedition and event.amount < 0:
        move_at_once(state, event.amount)
        return
    state.angler.coins += event.amount
    state.ledger[event.account] = state.ledger.get(event.account, 0) + event.amount
    # Only the hold fills an expedition's purse. A reward waits at home.
    if state.expedition:
        move_at_once(state, -event.amount)
        state.expedition.left.coins += event.amount
    if event.account in FISHING_ACCOUNTS:
        state.angler.earned += event.amount


def move_at_once(state: State, amount: int) -> None:
    """Change an expedition's own purse. By its end these moves have cancelled out."""
    state.angler.coins += amount
    state.ledger["expeditions"] = state.ledger.get("expeditions", 0) + amount


def reconcile(state: State) -> None:
    """Account for a purse that was changed from outside the game."""
    if gap := state.angler.coins - sum(state.ledger.values()):
        state.ledger["unexplained"] = state.ledger.get("unexplained", 0) + gap
