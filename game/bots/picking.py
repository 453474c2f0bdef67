"""How a bot picks its boons."""

from game.bots.profiles import Profile
from game.bots.reaction_noise import noise
from game.engine import views
from game.engine.commands import Command
from game.engine.game import Game


def answer(game: Game, profile: Profile, pick: views.PickView) -> Command:
    if profile.picks == "none":
        return pick.skip.command
    if profile.picks == "random" or profile.chooses_at_random:
        fancy = noise(game.state.chance.seed, views.moment(game).played)
        return pick.cards[fancy % len(pick.cards)].offer.command
    return (min if pick.taking else max)(pick.cards, key=_rule_of_thumb).offer.command


def _rule_of_thumb(card: views.CardView) -> int:
    """What pays, and what goes with the most of what is held."""
    boon = card.boon
    pays = bool(boon.terms) or any({"pay", "hold-price"} & set(one.effects) for one in boon.triggers)
    links = len(card.feeds) + len(card.fed_by)
    return 3 * pays + 2 * links + 3 * bool(boon.partner) - len(card.opens) - bool(boon.curse)
