"""How a bot picks its boons."""

from game.bots.forecast import Forecast
from game.bots.profiles import Profile
from game.bots.reaction_noise import noise
from game.engine import views
from game.engine.catalog import Boon
from game.engine.commands import Command
from game.engine.game import Game

_POOR_OFFER = 1.12  # times the forecast without it
_STORES_KEPT = 2
_PAYING = {"pay", "hold-price", "twin", "gild"}  # effects
_SELDOM = ("named", "baited", "gleaming", "loose")


def answer(game: Game, profile: Profile, pick: views.PickView) -> Command:
    if profile.picks == "none":
        return pick.skip.command
    if profile.picks == "random" or profile.chooses_at_random:
        fancy = noise(game.state.chance.seed, views.moment(game).played)
        return pick.cards[fancy % len(pick.cards)].offer.command
    if profile.picks == "farsighted":
        return _by_forecast(game, pick)
    return (min if pick.taking else max)(pick.cards, key=_rule_of_thumb).offer.command


def _rule_of_thumb(card: views.CardView) -> int:
    """A boon that pays, and above all one that goes with what is held."""
    boon = card.boon
    pays = any(term.add > 0 and term.when not in _SELDOM for term in boon.terms) or any(
        _PAYING & set(one.effects) for one in boon.triggers
    )
    if pays:
        unfed = bool(card.uses and boon.curse and not card.fed_by)
        return 4 + 3 * min(3, len(card.fed_by)) + 2 * bool(card.held) + _kinship(card) - 5 * unfed
    # Once a stuff has makers enough, another adds little.
    return 4 * min(3, len(card.feeds)) - 3 * card.rivals + _kinship(card)


def _kinship(card: views.CardView) -> int:
    return min(2, card.kin) + 2 * bool(card.boon.partner)


def _by_forecast(game: Game, pick: views.PickView) -> Command:
    chart = views.chart(game)
    assert chart

    def forecast(taken: Boon | None, dropped: Boon | None = None) -> float:
        gone = {boon.id for boon in (taken, dropped) if boon}
        boons = [boon for boon in chart.boons if boon.id not in gone]
        return Forecast(game, chart, [*boons, taken] if taken else boons).total()

    def best_with(card: views.CardView) -> float:
        if pick.full and not card.held:
            return max(forecast(card.boon, dropped) for dropped in chart.boons)
        return forecast(card.boon)

    if pick.taking:
        return max(pick.cards, key=lambda card: forecast(pick.taking, card.boon)).offer.command
    worths, as_it_is = [best_with(card) for card in pick.cards], forecast(None)
    can_spare = not pick.redraw.refusal and pick.stores - pick.redraw_stores >= _STORES_KEPT
    if max(worths) < _POOR_OFFER * as_it_is and can_spare and 2 * chart.row <= chart.rows:
        return pick.redraw.command
    return (
        pick.cards[worths.index(max(worths))].offer.command if max(worths) > as_it_is else pick.skip.command
    )
