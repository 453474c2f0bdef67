"""What a newcomer could do now and has never done, for the hints."""

from msgspec.structs import replace

from game.engine.catalog import Water
from game.engine.expedition.legs import BeginExpedition
from game.engine.game import Game
from game.engine.harbour.teaching import next_idea_at
from game.engine.state.world import TICKS_A_SECOND
from game.engine.views.of_rest import can_sleep, rising
from game.engine.views.of_shop import next_goal, second_water
from game.engine.views.of_status import status
from game.engine.views.offer import View

_READY_FOR_QUESTS = 6 * 60 * TICKS_A_SECOND
_READY_FOR_A_VOYAGE = 8 * 60 * TICKS_A_SECOND


class UntriedView(View, frozen=True, kw_only=True):
    casts: int
    landed: int
    played: int  # ticks
    next_idea_at: int  # the tick by which the last lesson has sunk in
    tackle: bool = False  # can be afforded
    licence: Water | None = None  # can be afforded
    waters: tuple[Water, ...] = ()  # licensed, and not yet fished
    rest: bool = False
    quests: bool = False  # it is time that a newcomer knew of them
    voyage: bool = False
    expedition: bool = False


def untried(game: Game) -> UntriedView:
    state, tally = game.state, game.world.tally
    counts = UntriedView(
        casts=tally("casts"),
        landed=tally("landed"),
        played=state.clock.played,
        next_idea_at=next_idea_at(game.world),
    )
    if state.voyage or state.angler.challenge or state.angler.generation > 1:
        return counts
    now, goal = status(game), None if "tackle" in state.ledger else next_goal(game)
    fished = {now.water.id, *(game.catalog.species[one].water for one in state.journal.species)}
    return replace(
        counts,
        quests=_READY_FOR_QUESTS <= now.played < game.catalog.rules.time.lessons_from,
        tackle=goal is not None and not goal.offer.refusal,
        licence=second_water(game),
        waters=tuple(game.catalog.waters[one] for one in state.angler.licences if one not in fished),
        rest=now.day == 1 and "nerve" in state.journal.taught and bool(rising(game)) and can_sleep(game),
        expedition=tally("homecomings") > 1 and not (tally("expeditions") or game.refusal(BeginExpedition())),
        voyage=not tally("voyages") and now.played >= _READY_FOR_A_VOYAGE and not now.night,
    )
