"""What can be seen from the boat. These are cheap enough to make on every tick."""

from msgspec.structs import replace

from game.engine.angler.body import breath
from game.engine.catalog import Move, Species, Variant
from game.engine.fishing import answers, shadows
from game.engine.fishing.advice import Advice, advised, safe_stance
from game.engine.fishing.fight import is_doubtful, reel_in
from game.engine.fishing.line import bolt_chance, twitch_refusal
from game.engine.game import Game
from game.engine.state.fishing import Alarm, Blemish, LinePhase, Shadow, Stance
from game.engine.views.offer import View
from game.engine.world import World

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
    bolt_chance: int  # % at a twitch
    too_big: bool  # it may be over the rod's limit
    out_of_reach: bool  # the cast falls short, and it is slower to notice
    leaving: bool


class LineView(View, frozen=True, kw_only=True):
    phase: LinePhase
    age: int  # ticks in this phase
    progress: int  # thousandths of the flight, the sinking or the bite
    distance: int
    depth: int
    target: int | None  # a shadow's number
    nibbled: bool
    twitches_left: int
    can_twitch: bool
    bolt_chance: int = 0  # % at a twitch


class FightView(View, frozen=True, kw_only=True):
    """Gauges are in thousandths."""

    species: Species  # for the picture; a player knows it by its temper, if `known`
    known: bool
    variant: Variant | None
    start: int  # millimetres, as is the distance
    distance: int
    tension: int
    stamina: int
    hold: int
    snag: int
    stance: Stance
    move: Move
    side: int  # -1 left, 1 right
    safe_stance: Stance  # with `move.safe == "heave"`, the stance to heave from
    advised: Advice  # what the prompt says, with an eye on the gauges too
    telling: bool
    doubtful: bool  # this fish feints, so only its words and motion tell this move from its double
    age: int  # ticks of this tell or move
    progress: int
    since_tell: int  # ticks
    alarm: Alarm | None
    since_alarm: int
    blemish: Blemish | None
    breath: int
    most_breath: int
    can_heave: bool
    heave_risk: int  # %
    can_haul: bool
    hauling: bool
    trance: bool
    gentle: bool
    phase: int  # of a named fish, from 1
    phases: int


class HeaveView(View, frozen=True, kw_only=True):
    """What a heave would do just now, short of a critical one."""

    gain: int  # millimetres
    tension: int  # after it
    risk: int  # % that the hook is thrown
    loosens: bool  # the hook


class WaterView(View, frozen=True, kw_only=True):
    shadows: tuple[ShadowView, ...]
    line: LineView | None
    fight: FightView | None
    waiting: bool  # in patient mode, for an answer
    gentle: bool  # the first fish, which get hints
    stock: int | None  # on a voyage, the fish left at this stop


def water(game: Game) -> WaterView:
    fishing, voyage = game.state.fishing, game.state.voyage
    return WaterView(
        shadows=tuple(_shadow(game.world, place, shadow) for place, shadow in enumerate(fishing.shadows, 1)),
        line=line(game),
        fight=fight(game),
        waiting=fishing.waiting,
        gentle=shadows.is_gentle(game.world),
        stock=voyage.visit.stock + len(fishing.shadows) if voyage else None,
    )


def line(game: Game) -> LineView | None:
    if not (out := game.state.fishing.line):
        return None
    target = shadows.find(game.state.fishing, out.target)
    left = max(0, game.catalog.rules.cast.twitches - target.twitches) if target else 0
    timed = out.phase in ("flying", "sinking", "bite")
    return LineView(
        phase=out.phase,
        age=out.age if out.phase != "waiting" else 0,
        progress=min(1000, 1000 * out.age // max(1, out.length)) if timed else 0,
        distance=out.distance,
        depth=game.catalog.species[target.species].depth if target else 1,
        target=out.target,
        nibbled=out.nibbled,
        twitches_left=left,
        can_twitch=twitch_refusal(game.world, out) is None,
        bolt_chance=bolt_chance(game.world, target) if target else 0,
    )


def fight(game: Game) -> FightView | None:
    if not (now := game.state.fishing.fight):
        return None
    world, catalog = game.world, game.catalog
    species, move = catalog.species[now.fish.species], catalog.moves[now.move]
    in_hand, most = breath(world)
    can_heave = in_hand > 0 and not now.heaved and not now.hauling
    return FightView(
        species=species,
        known=species.lair or species.id in game.state.journal.species,
        variant=catalog.variants[now.fish.variant] if now.fish.variant else None,
        start=now.start,
        distance=now.distance,
        tension=now.tension,
        stamina=1000 * now.stamina // now.endurance if now.stamina < now.endurance else 1000,
        hold=now.hold,
        snag=now.snag,
        stance=now.stance,
        move=move,
        side=now.side,
        safe_stance=safe_stance(move, now.side),
        advised=advised(world, now, can_heave),
        telling=now.telling,
        doubtful=now.telling and is_doubtful(world, now),
        age=now.age,
        progress=1000 * now.age // now.length if now.age < now.length else 1000,
        since_tell=now.since_tell,
        alarm=now.alarm,
        since_alarm=now.since_alarm,
        blemish=now.blemish,
        breath=in_hand,
        most_breath=most,
        can_heave=can_heave,
        heave_risk=answers.heave_risk(world, now),
        can_haul=answers.can_haul(world, now),
        hauling=now.hauling,
        trance="trance" in game.state.body.conditions,
        gentle=now.gentle,
        phase=now.phase + 1,
        phases=len(species.phases) + 1,
    )


def heave(game: Game) -> HeaveView | None:
    world, now = game.world, game.state.fishing.fight
    if not now or game.refusal(answers.Heave()):
        return None
    result, after = game.catalog.moves[now.move].heave, replace(now)
    reel_in(world, after, answers.heave_gain(world, now))
    return HeaveView(
        gain=now.distance - after.distance,
        tension=answers.tension_after_heave(world, now),
        risk=answers.heave_risk(world, now),
        loosens=result.wear > 0,
    )


def _shadow(world: World, place: int, shadow: Shadow) -> ShadowView:
    species, rules = world.catalog.species[shadow.species], world.rules.cast
    met = species.id in world.state.journal.species or species.id in world.state.journal.rumours
    named = species.lair or (met and world.stats["insight"] > rules.insight_step * species.rarity)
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
        bolt_chance=bolt_chance(world, shadow),
        too_big=shadows.looks_too_big(world, shadow),
        out_of_reach=shadow.distance > shadows.reach(world),
        leaving=not world.state.voyage and shadow.stays < rules.leaving,
    )
