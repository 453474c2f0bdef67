"""The rules that act on events, and which of them each kind of event goes to."""

from collections.abc import Callable

from game.engine import events, journal, ledger, teaching
from game.engine.angler import body, mishaps, thoughts
from game.engine.events import Event
from game.engine.fishing import strays
from game.engine.harbour import bench_stock, requests, strange_mood
from game.engine.quests import daily
from game.engine.skills import profession, rest_check, training
from game.engine.voyage import grounds, kit, picks, triggers
from game.engine.world import World

Listener = Callable[[World, Event], None]

# Each event goes to all of these, in this order. What they emit joins the queue.
LISTENERS: tuple[Listener, ...] = (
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
)

# Nine events in ten are of these kinds, so each goes only to the listeners that have a use for it, in the
# order above. A test plays with and without this table, to show that it leaves none out.
FEW_LISTENERS: dict[type[Event], tuple[Listener, ...]] = {
    events.LineCast: (triggers.hear,),
    events.ShadowStudied: (training.hear,),
    events.LureSeen: (training.hear, daily.hear, journal.hear),
    events.Twitched: (training.hear, triggers.hear),
    events.KeptStill: (training.hear,),
    events.Nibbled: (triggers.hear,),
    events.Bit: (triggers.hear,),
    events.Struck: (training.hear,),
    events.Hooked: (journal.hear, body.hear, triggers.hear),
    events.TellShown: (journal.hear, teaching.hear),
    events.MoveBegan: (training.hear, journal.hear, triggers.hear),
    events.MoveReeled: (training.hear,),
    events.MoveAnswered: (triggers.hear,),
    events.Alarmed: (),
    events.Heaved: (journal.hear, body.hear, triggers.hear),
    events.Dared: (journal.hear, mishaps.hear, triggers.hear),
    events.NerveMoved: (),
    events.Triggered: (),
    events.Affected: (),
    events.StuffMoved: (triggers.hear,),
    events.Slipped: (mishaps.hear, triggers.hear),
    events.NerveSpilt: (mishaps.hear,),
    events.SkillRose: (),
    events.BoonsOffered: (),
    events.CoinsMoved: (ledger.hear, daily.hear),
}
