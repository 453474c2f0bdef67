"""What a newcomer could do now and has never done, for the hints."""

from msgspec.structs import replace

from game.engine.catalog import Water
from game.engine.expedition.legs import BeginExpedition
from game.engine.game import Game
from game.engine.state.world import TICKS_A_SECOND
from game.engine.views.of_rest import rest, rising
from game.engine.views.of_shop import next_goal, second_water
from game.engine.views.of_status import status
from game.engine.views.offer import View

_READY_FOR_A_VOYAGE = 8 * 60 * TICKS_A_SECOND


class UntriedView(View, frozen=True, kw_only=True):
    casts: int
    landed: int
    seconds: int  # of play
    newcomer: bool = False  # the first of a line, at a landing
    tackle: bool = False  # can be afforded
    licence: Water | None = None  # can be afforded
    waters: tuple[Water, ...] = ()  # licensed, and not yet fished
    rest: bool = False
    voyage: bool = False
    expedition: bool = False


def untried(game: Game) -> UntriedView:
    state, tally = game.state, game.world.tally
    counts = UntriedView(
        casts=tally("casts"), landed=tally("landed"), seconds=state.clock.played // TICKS_A_SECOND
    )
    if state.voyage or state.angler.challenge or state.angler.generation > 1:
        return counts
    now, goal = status(game), None if "tackle" in state.ledger else next_goal(game)
    fished = {now.water.id, *(game.catalog.species[one].water for one in state.journal.species)}
    return replace(
        counts,
        newcomer=True,
        tackle=goal is not None and not goal.offer.refusal,
        licence=second_water(game),
        waters=tuple(game.catalog.waters[one] for one in state.angler.licences if one not in fished),
        rest=now.day == 1 and bool(rising(game)) and not rest(game).sleep.refusal,
        expedition=tally("homecomings") > 1 and not (tally("expeditions") or game.refusal(BeginExpedition())),
        voyage=not tally("voyages") and now.played >= _READY_FOR_A_VOYAGE and not now.night,
    )
