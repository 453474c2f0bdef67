"""Joins the rooms: who hears each event, and what the higher rooms do for the lower ones."""

from functools import cache

from game.engine.angler import body, conditions, mishaps, thoughts
from game.engine.angler.skills import profession, rest_check, rust, training
from game.engine.boons import picks, triggers
from game.engine.core import ledger
from game.engine.core.listening import Hear, Listener
from game.engine.core.world import Wiring
from game.engine.effects import EFFECTS
from game.engine.events import Event
from game.engine.expedition import legs, lock_wares, locks
from game.engine.fishing import grounds, strays
from game.engine.harbour import bench_stock, journal, kit, requests, strange_mood, teaching
from game.engine.harbour.quests import daily

WIRING = Wiring(
    effects=EFFECTS,
    as_time_passes=(rust.gather, conditions.wear_off, bench_stock.digest_meal, body.breathe),
    each_hour=(body.pass_an_hour, strange_mood.pass_an_hour, journal.sample_history),
    end_leg=locks.end_leg,
    buy_at_lock=lock_wares.BuyAtLock,
    cast_off=legs.cast_off,
)

# An event goes to those that hear its kind, in this order. What they emit joins the queue.
_LISTENERS: tuple[Listener, ...] = (
    training.hear,
    rest_check.hear,
    ledger.hear,
    daily.hear,
    journal.hear,
    requests.hear,
    teaching.hear,
    strays.hear,
    body.hear,
    thoughts.hear,
    mishaps.hear,
    kit.hear,
    bench_stock.hear,
    strange_mood.hear,
    profession.hear,
    triggers.hear,
    grounds.hear,  # after the triggers, which may give another cast
    picks.hear,
    lock_wares.hear,
    legs.hear,
)


@cache
def listeners_of(kind: type[Event]) -> tuple[Hear, ...]:
    return tuple(listener.act for listener in _LISTENERS if issubclass(kind, listener.kinds))
