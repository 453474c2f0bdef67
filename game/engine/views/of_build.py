"""The build: the boons that are held, their stuffs, and the cards of a pick."""

from game.engine.boons import holding, picks
from game.engine.boons.stuffs import STUFFS
from game.engine.catalog import Boon, Family, Influence
from game.engine.catalog.base import Stuff
from game.engine.catalog.boons import stuffs_made, stuffs_used
from game.engine.core import effects
from game.engine.core.arithmetic import percent
from game.engine.core.chart import present_stop
from game.engine.core.situations import count, held_boons, held_families, repeats, stuff_count
from game.engine.core.world import World
from game.engine.events import Change
from game.engine.game import Game
from game.engine.state.build import Credit
from game.engine.views.offer import Offer, View, offer
from game.engine.voyage import scenes


class BuildView(View, frozen=True, kw_only=True):
    boons: tuple[Boon, ...]  # each at its level
    credits: tuple[Credit, ...]  # in the same order
    stuffs: tuple[tuple[Family, int], ...]  # of the families that are held
    places: int


class CardView(View, frozen=True, kw_only=True):
    """A boon, and how it fits with the others that are held."""

    boon: Boon  # at the level that it would have
    held: Boon | None  # as it is now
    makes: tuple[Stuff, ...]
    uses: tuple[Stuff, ...]
    unused: tuple[Stuff, ...]  # it makes them, and no boon would use them
    feeds: tuple[Boon, ...]  # they use what it makes
    fed_by: tuple[Boon, ...]  # they make what it uses
    rivals: int  # other boons that make what it makes
    kin: int  # other boons of its family, or of a duo's larger one
    opens: tuple[Family, ...]  # the first boon of these, so their own rules would begin
    pays_now: int  # % on a price, from what it counts, as things stand
    offer: Offer


class PickView(View, frozen=True, kw_only=True):
    cards: tuple[CardView, ...]  # on offer, or while a ninth is `taking`, the held boons to give up for it
    taking: Boon | None
    full: bool  # a new boon needs another's place
    shrine: bool
    skip: Offer
    skip_gives: tuple[Change, ...]
    redraw: Offer
    redraw_stores: int
    stores: int
    skip_fires: tuple[Boon, ...]  # held boons that a skip sets off


def build(game: Game) -> BuildView | None:
    if not (voyage := game.state.voyage):
        return None
    families = held_families(game.catalog, game.state)
    return BuildView(
        boons=tuple(held_boons(game.catalog, game.state)),
        credits=tuple(holding.credits_of(voyage)),
        stuffs=tuple((family, stuff_count(voyage, family.stuff)) for family in families),
        places=game.catalog.rules.boons.places,
    )


def boons_held(game: Game) -> list[Boon]:
    """Each at its level."""
    return held_boons(game.catalog, game.state)


def stuff_held(game: Game, stuff: Stuff) -> int:
    """As `build` shows it, so 0 unless a boon of its family is held."""
    shown = any(family.stuff == stuff for family in game.world.influences.families)
    return stuff_count(game.world.voyage, stuff) if shown else 0


def pick(game: Game) -> PickView | None:
    """None unless boons are on offer, and `choose` would pick among them."""
    world, voyage = game.world, game.state.voyage
    if not voyage or not voyage.visit.offered or voyage.visit.scene:
        return None
    return PickView(
        cards=tuple(_card(world, number, boon) for number, boon in enumerate(picks.choices(world), 1)),
        taking=game.catalog.boons.get(voyage.visit.taking or ""),
        full=len(voyage.boons) >= world.rules.boons.places,
        shrine=present_stop(voyage).kind == "shrine",
        skip=offer(world, picks.Skip()),
        skip_gives=effects.preview(world, world.rules.boons.skip),
        skip_fires=tuple(
            boon for boon in boons_held(game) if any(one.on == "skipped" for one in boon.triggers)
        ),
        redraw=offer(world, picks.RedrawBoons()),
        stores=voyage.stores,
        redraw_stores=picks.redraw_price(world),
    )


def _card(world: World, number: int, boon: Boon) -> CardView:
    held = {one.id: one for one in held_boons(world.catalog, world.state)}
    itself, families = held.pop(boon.id, None), held_families(world.catalog, world.state)
    makes, uses = stuffs_made(boon, STUFFS), stuffs_used(boon, STUFFS)
    used = {stuff for one in (boon, *held.values()) for stuff in stuffs_used(one, STUFFS)}
    return CardView(
        boon=boon,
        held=itself,
        makes=tuple(makes),
        uses=tuple(uses),
        unused=tuple(one for one in makes if one != "planks" and one not in used),
        feeds=tuple(one for one in held.values() if stuffs_used(one, tuple(makes))),
        fed_by=tuple(one for one in held.values() if stuffs_made(one, tuple(uses))),
        rivals=sum(bool(stuffs_made(one, tuple(makes))) for one in held.values()),
        kin=max(sum(family in one.families for one in held.values()) for family in boon.families),
        opens=tuple(
            family for one in boon.families if (family := world.catalog.families[one]) not in families
        ),
        pays_now=_pays_now(world, boon, new=itself is None),
        offer=offer(world, scenes.Choose(number)),
    )


def _pays_now(world: World, boon: Influence, new: bool) -> int:
    """A curse on every fish is counted in, so the figure is the one that the next catch will show."""
    share, counts = 100, False
    for term in boon.terms:
        if term.per and term.add > 0:
            counted = count(world.catalog, world.state, term.per, boon) + (
                new and term.per in ("family", "boons")
            )
            times = repeats(term, counted)
            share, counts = percent(share, 100 + term.add * times), counts or times > 0
        elif not (term.per or term.when or term.unless or term.needs):
            share = percent(share, 100 + term.add)
    return share - 100 if counts else 0
