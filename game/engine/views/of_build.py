"""The build: the boons that are held, the cards of a pick, and every boon that there is."""

from collections.abc import Sequence
from typing import Literal

from game.engine.boons import holding, offers, picks
from game.engine.catalog import Boon, Catalog, Feat, Influence, Request
from game.engine.catalog.words import Measure
from game.engine.core import effects
from game.engine.core.chart import present_stop
from game.engine.core.situations import count, held_boons
from game.engine.core.world import World
from game.engine.events import Beat, Change
from game.engine.fishing import price
from game.engine.game import Game
from game.engine.state.build import Credit
from game.engine.state.fishing import BestCatch, Step
from game.engine.views.offer import Offer, View, offer
from game.engine.voyage import scenes

# What a card can show the present count of, because it does not depend on the next fish.
_KNOWN: tuple[Measure, ...] = ("fish", "kinds", "depth", "planks", "stores", "grown")


class CardView(View, frozen=True, kw_only=True):
    """A boon as its card shows it."""

    boon: Boon  # at the level that it has, or would have
    before: Boon | None  # as it is now, if taking it would raise it
    typical: int  # for `boon.words_at`
    now: Step | None  # what a boon that counts or grows would do to the next fish, as things stand
    was: Step | None  # the same for `before`
    grown: int
    asleep: bool  # a hardship has hushed it
    offer: Offer | None


class BuildView(View, frozen=True, kw_only=True):
    boons: tuple[Boon, ...]  # each at its level
    cards: tuple[CardView, ...]  # in the same order, as are the credits
    credits: tuple[Credit, ...]
    places: int


class PickView(View, frozen=True, kw_only=True):
    cards: tuple[CardView, ...]  # on offer, or while one is `taking`, the held boons to give up for it
    taking: CardView | None
    full: bool  # a new boon needs another's place
    shrine: bool
    skip: Offer
    skip_gives: tuple[Change, ...]
    skip_fires: tuple[Influence, ...]  # what a skip sets off
    redraw: Offer
    redraw_stores: int
    stores: int


class KnownBoonView(View, frozen=True, kw_only=True):
    boon: Boon
    standing: Literal["met", "taken", "won"] | None
    locked_by: Feat | Request | None


def build(game: Game) -> BuildView | None:
    if not (voyage := game.state.voyage):
        return None
    held = held_boons(game.catalog, game.state)
    return BuildView(
        boons=tuple(held),
        cards=tuple(card(game.world, boon) for boon in held),
        credits=tuple(holding.credits_of(voyage)),
        places=game.catalog.rules.boons.places,
    )


def pick(game: Game) -> PickView | None:
    """Show the pick. None unless boons are on offer, and `choose` would pick among them."""
    world, voyage = game.world, game.state.voyage
    if not voyage or not voyage.visit.offered or voyage.visit.scene:
        return None
    choices, taking = enumerate(picks.choices(world), 1), voyage.visit.taking
    return PickView(
        cards=tuple(card(world, boon, offer(world, scenes.Choose(number))) for number, boon in choices),
        taking=card(world, game.catalog.boons[taking]) if taking else None,
        full=len(voyage.boons) >= world.rules.boons.places,
        shrine=present_stop(voyage).kind == "shrine",
        skip=offer(world, picks.Skip()),
        skip_gives=effects.preview(world, world.rules.boons.skip),
        skip_fires=tuple(source for source, _, one in world.influences.triggers if one.on == "skipped"),
        redraw=offer(world, picks.RedrawBoons()),
        stores=voyage.stores,
        redraw_stores=picks.redraw_price(world),
    )


def all_boons(game: Game) -> tuple[KnownBoonView, ...]:
    catalog = game.catalog
    return tuple(
        KnownBoonView(
            boon=boon,
            standing=game.state.journal.boons.get(boon.id),
            locked_by=None
            if offers.is_open(game.world, boon)
            else catalog.feats.get(boon.feat or "") or catalog.requests[boon.request or ""],
        )
        for boon in catalog.boons.values()
    )


def replay(catalog: Catalog, best: BestCatch) -> Sequence[Beat]:
    """Count a record's best catch again, from its `worth`. Only the latest record has the steps."""
    return price.beats(catalog, best.worth, best.steps)


def card(world: World, boon: Boon, taking: Offer | None = None, typical: int | None = None) -> CardView:
    level, typical = holding.level_of(world.voyage, boon.id), typical or world.water.typical

    def standing(boon: Boon) -> Step | None:
        for pay in boon.pays:
            if pay.per and pay.per in _KNOWN and not pay.roll:
                counted = count(world.catalog, world.state, world.stats, pay.per, boon)
                return price.step_of(boon, pay, counted, typical)
        return None

    before = world.catalog.boons[boon.id].at(level) if 0 < level < boon.level else None
    return CardView(
        boon=boon,
        before=before,
        typical=typical,
        now=standing(boon),
        was=standing(before) if before else None,
        grown=world.voyage.build.grown.get(boon.id, 0),
        asleep=level > 0 and all(source.id != boon.id for source in world.influences.sources),
        offer=taking,
    )
