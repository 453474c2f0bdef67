"""How a bot picks its boons."""

import zlib
from collections.abc import Callable
from statistics import harmonic_mean

from game.bots import habits
from game.bots.forecast import Prospect, forecast
from game.bots.profiles import Profile
from game.bots.reaction_noise import noise
from game.engine import views
from game.engine.catalog import Boon
from game.engine.commands import Command
from game.engine.core.influences import awake
from game.engine.game import Game

_POOR_OFFER = 1.1  # times the forecast without it
_STORES_KEPT = 3
_FISH_A_ROW = 1.5


def answer(game: Game, profile: Profile, pick: views.PickView) -> Command:
    if profile.picks == "none":
        return pick.skip.command
    if profile.picks == "random":
        fancy = noise(game.state.chance.seed, views.moment(game).played)
        return _taking(pick.cards[fancy % len(pick.cards)])
    gain = appraiser(game, profile)
    if taking := pick.taking:
        return _taking(max(pick.cards, key=lambda card: gain(taking.boon, card.boon)))
    best = max(pick.cards, key=lambda card: gain(card.boon, None))
    can_spare = not pick.redraw.refusal and pick.stores - pick.redraw_stores >= _STORES_KEPT
    if profile.picks == "farsighted" and can_spare and gain(best.boon, None) < _POOR_OFFER:
        return pick.redraw.command
    return _taking(best) if gain(best.boon, None) > 1 or not pick.full else pick.skip.command


def appraiser(game: Game, profile: Profile) -> Callable[[Boon, Boon | None], float]:
    """Make a function of a boon, and any to drop for it, that says what it multiplies the catch by."""
    build, here, toll = views.build(game), views.here(game), views.toll(game)
    assert build
    assert here
    later_legs = (toll.legs - toll.leg + toll.moored) if toll else 0
    prospect = Prospect(
        held=here.fish_held,
        ahead=round(_FISH_A_ROW * here.rows_left) + 1 + min(2, later_legs) * habits.FISH_AHEAD,
        later_legs=later_legs > 0,
        grown=tuple((card.boon.id, card.grown) for card in build.cards if card.grown),
        farsighted=profile.picks == "farsighted",
    )

    run = views.expedition(game) if prospect.farsighted else None
    hardships = [leg.hardship for leg in run.legs[run.next.leg - 1 :][:2] if leg.hardship] if run else []

    def worth(boons: list[Boon]) -> float:
        if not hardships:
            return forecast(game.catalog, _levels(boons), prospect)
        # The leg that goes worst is the one that ends the run.
        legs = [forecast(game.catalog, _levels(awake(boons, one)), prospect, one.id) for one in hardships]
        return harmonic_mean([*legs, forecast(game.catalog, _levels(boons), prospect)])

    def gain(taken: Boon, dropped: Boon | None) -> float:
        return forecast_gain(taken, dropped) * misjudged(taken)

    def misjudged(boon: Boon) -> float:
        error = noise(game.state.chance.seed + zlib.crc32(boon.id.encode()), here.fish_held) % 201 - 100
        return 1 + profile.misjudges * error / 10_000

    def forecast_gain(taken: Boon, dropped: Boon | None) -> float:
        others = [one for one in build.boons if one.id != taken.id and one is not dropped]
        if dropped or len(others) < build.places or len(others) < len(build.boons):
            raised = [taken if one.id == taken.id else one for one in build.boons if one is not dropped]
            return worth(raised if taken in raised else [*others, taken]) / worth(list(build.boons))
        return max(forecast_gain(taken, one) for one in build.boons)

    return gain


def _taking(card: views.CardView) -> Command:
    assert card.offer
    return card.offer.command


def _levels(boons: list[Boon]) -> tuple[tuple[str, int], ...]:
    return tuple(sorted((one.id, one.level) for one in boons))
