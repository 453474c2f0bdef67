"""What can be seen from the boat. These are cheap enough to make on every tick."""

from msgspec.structs import asdict

from game.engine.angler.body import breath
from game.engine.catalog import Ground, Move, Quirk, Species, Tackle, Variant
from game.engine.core.chart import ground_here, present_stop
from game.engine.fishing import bait as baiting
from game.engine.fishing import grounds, lures, price, shadows
from game.engine.fishing.fight import is_doubtful
from game.engine.fishing.line import bolt_chance, twitch_refusal
from game.engine.game import Game
from game.engine.state.fishing import LinePhase, Shadow
from game.engine.views.of_prompt import PromptView, prompt_of, standing_of
from game.engine.views.of_unfolding import fresh_idea, unfolded
from game.engine.views.offer import Offer, View, offer
from game.engine.voyage.stops import quarry

# A shadow's size steps up at these shares, in %, of its water's usual fish.
_SIZES = (55, 120, 260)


class ShadowView(View, frozen=True, kw_only=True):
    number: int  # never reused
    place: int  # for Aim and Cast
    distance: int  # metres
    depth: int  # 1 to 3
    size: int  # 1 to 4
    aimed: bool
    species: Species | None  # if watercraft names it
    stray: bool  # it is not in the journal, and says so
    wary: bool
    bolt_chance: int  # % at a twitch, once twitching has been taught
    too_big: bool  # it may be over the rod's limit
    out_of_reach: bool  # the cast falls short, and it is slower to notice
    leaving: bool
    quirks: tuple[Quirk, ...]
    baits: int  # it has come for live bait, so far along a chain
    price: int | None  # on a voyage, if it is named: its price by the rules that do not depend on the fight


class LineView(View, frozen=True, kw_only=True):
    phase: LinePhase
    age: int  # ticks in this phase
    progress: int  # thousandths of the flight, the sinking or the bite
    distance: int
    depth: int
    target: int | None  # a shadow's number
    nibbled: bool
    can_twitch: bool
    twitch_costs_a_pip: bool
    bolt_chance: int  # % at a twitch


class FightView(PromptView, frozen=True, kw_only=True):
    """Gauges are in thousandths."""

    species: Species  # for the picture; a player knows it by its temper, if `known`
    known: bool
    variant: Variant | None
    start: int  # millimetres, as is the distance
    distance: int
    tension: int
    stamina: int
    grip: int  # pips left on the hook
    most_grip: int
    moves: tuple[int, int] | None  # on a voyage: which move this is, and of how many
    snag: int
    move: Move
    side: int  # -1 left, 1 right
    telling: bool
    doubtful: bool  # this fish feints, so only its words and motion tell this move from its double
    progress: int
    breath: int
    most_breath: int
    trance: bool
    gentle: bool
    phase: int  # of a named fish, from 1
    phases: int
    coins: int
    nerve: int  # hundredths: 100 is ×1
    price: int  # coins × nerve
    desperate: bool  # a named fish that is over the rod's limit
    quirks: tuple[Quirk, ...]
    doubt: Quirk | None  # the quirk that makes `advised` unsafe for this move
    new_to_pushing: bool  # its lesson is still to come, or is fresh
    dark: bool  # the move is hidden, and only a lamp shows
    frays: int  # pips that the safe answer costs
    judged: bool  # this move has had its answer


class BaitView(View, frozen=True, kw_only=True):
    """The fish just landed, as live bait."""

    species: Species
    stake: int  # the coins that it would fetch if kept
    worth: int  # what its predator would fetch, before nerve
    chance: int  # % that the predator is hooked
    baits: int  # its place in the chain, from 1
    offer: Offer


class LureView(View, frozen=True, kw_only=True):
    lure: Tackle
    tied: bool
    draws: tuple[Species, ...]  # those of this water that are known to like it
    offer: Offer


class WaterView(View, frozen=True, kw_only=True):
    shadows: tuple[ShadowView, ...]
    line: LineView | None
    fight: FightView | None
    waiting: bool  # in patient mode, for an answer
    gentle: bool  # the first fish, which get hints
    stock: int | None  # on a voyage, the casts left at this stop
    ground: Ground | None
    lair_of: Species | None  # the named fish in whose lair the boat lies


def water(game: Game) -> WaterView:
    fishing, voyage = game.state.fishing, game.state.voyage
    return WaterView(
        shadows=tuple(_shadow(game, place, shadow) for place, shadow in enumerate(fishing.shadows, 1)),
        line=line(game),
        fight=fight(game),
        waiting=fishing.waiting,
        gentle=shadows.is_gentle(game.world),
        stock=grounds.casts_left(game.world) if voyage else None,
        ground=ground_here(game.catalog, game.state),
        lair_of=quarry(game.world, voyage.last) if voyage and present_stop(voyage).kind == "lair" else None,
    )


def line(game: Game) -> LineView | None:
    if not (out := game.state.fishing.line):
        return None
    target = game.state.fishing.shadow(out.target)
    timed = out.phase in ("flying", "sinking", "bite")
    return LineView(
        phase=out.phase,
        age=out.age if out.phase != "waiting" else 0,
        progress=min(1000, 1000 * out.age // max(1, out.length)) if timed else 0,
        distance=out.distance,
        depth=game.catalog.species[target.species].depth if target else 1,
        target=out.target,
        nibbled=out.nibbled,
        twitch_costs_a_pip=target is not None and target.twitches + 1 >= game.catalog.rules.cast.light_hook,
        can_twitch=twitch_refusal(game.world, out) is None,
        bolt_chance=bolt_chance(game.world, target) if target else 0,
    )


def fight(game: Game) -> FightView | None:
    if not (now := game.state.fishing.fight):
        return None
    world, catalog = game.world, game.catalog
    species, move = catalog.species[now.fish.species], catalog.moves[now.move]
    standing = price.standing(catalog, now)
    return FightView(
        start=now.start,
        distance=now.distance,
        most_grip=now.most_grip,
        nerve=now.nerve,
        coins=standing.coins,
        price=standing.total,
        desperate=now.fish.grams > world.rod_limit,
        **asdict(prompt_of(game, now)),
        **asdict(standing_of(game, now)),
        species=species,
        known=species.lair or species.id in game.state.journal.species,
        variant=catalog.variants[now.fish.variant] if now.fish.variant else None,
        tension=now.tension,
        stamina=1000 * now.stamina // now.endurance if now.stamina < now.endurance else 1000,
        snag=now.snag,
        move=move,
        side=now.side,
        telling=now.telling,
        doubtful=now.telling and is_doubtful(world, now),
        progress=1000 * now.age // now.length if now.age < now.length else 1000,
        most_breath=breath(world)[1],
        trance="trance" in game.state.body.conditions,
        gentle=now.gentle,
        doubt=catalog.quirks[now.terms.quirk] if now.terms.quirk else None,
        dark=now.terms.dark,
        judged=now.judged,
        new_to_pushing="nerve" not in game.state.journal.taught or fresh_idea(game) == "nerve",
    )


def bait(game: Game) -> BaitView | None:
    """Show the last catch as live bait. None unless the last catch could go back on the hook."""
    world, last = game.world, game.state.fishing.last_catch
    if not last or (sale := offer(world, baiting.Bait(), last.price)).refusal:
        return None
    return BaitView(
        species=game.catalog.species[last.species],
        stake=last.price,
        worth=baiting.predator_worth(world, last),
        chance=baiting.take_chance(world, last.baits + 1),
        baits=last.baits + 1,
        offer=sale,
    )


def tackle_box(game: Game) -> tuple[LureView, ...]:
    """List the lures that are owned, the best last."""
    world = game.world
    return tuple(
        LureView(
            lure=lure,
            tied=lure.id == game.state.angler.lure_tied,
            draws=lures.known_to_like(world, lure),
            offer=offer(world, lures.Tie(lure.id)),
        )
        for lure in lures.owned_lures(game.catalog, game.state)
    )


def _shadow(game: Game, place: int, shadow: Shadow) -> ShadowView:
    world = game.world
    species, rules = world.catalog.species[shadow.species], world.rules.cast
    met = species.id in world.state.journal.species or species.id in world.state.journal.rumours
    # Few kinds live at a ground, so each is easier to tell from the rest.
    rarity = species.rarity - bool(ground_here(world.catalog, world.state))
    named = species.lair or (met and world.stats["insight"] > rules.insight_step * rarity)
    return ShadowView(
        number=shadow.number,
        place=place,
        distance=shadow.distance,
        depth=species.depth,
        size=1 + sum(100 * shadow.grams >= share * world.water.usual_grams for share in _SIZES),
        aimed=shadow.number == world.state.fishing.aim,
        species=species if named else None,
        stray=shadow.stray,
        wary=species.wary and not species.lair,
        bolt_chance=bolt_chance(world, shadow) if species.wary and "twitch" in unfolded(game) else 0,
        too_big=shadows.looks_too_big(world, shadow),
        out_of_reach=shadow.distance > shadows.reach(world),
        leaving=not world.state.voyage and shadow.stays < rules.leaving,
        quirks=tuple([world.catalog.quirks[name] for name in shadow.quirks]),
        baits=shadow.baits,
        price=price.of_shadow(world, shadow) if named and world.state.voyage else None,
    )
