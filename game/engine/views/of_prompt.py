"""The parts of a fight that its next answer depends on.

A bot looks several times a second, so it takes these and not the whole `FightView`, which includes them.
"""

from game.engine.angler.body import breath
from game.engine.catalog import Quirk, Technique
from game.engine.core.world import World
from game.engine.fishing import answers, gauges, nerve
from game.engine.fishing.advice import Advice, advised, key_for, safe_stance
from game.engine.game import Game
from game.engine.state.fishing import Alarm, Fight, Stance
from game.engine.views.offer import View


class DareView(View, frozen=True, kw_only=True):
    """The greedy side of the badge."""

    key: Advice
    nerve: int  # points on the price, if it comes off
    sets: int  # thousandths of the hook's hold that it restores
    risk: int  # % that it slips, which spills the nerve...
    tear: int  # ...and takes this much of the hold
    fatal: bool  # that is all there is
    possible: bool  # a heave needs breath
    techniques: tuple[Technique, ...]  # that have changed these terms


class PromptView(View, frozen=True, kw_only=True):
    """What the keys would do, and which are advised. Each field is as in `FightView`."""

    stance: Stance
    safe_stance: Stance
    advised: Advice
    sound: Advice
    dare: DareView | None
    daring: bool
    can_heave: bool
    can_haul: bool
    hauling: bool
    since_tell: int
    alarm: Alarm | None
    since_alarm: int


class StandingView(View, frozen=True, kw_only=True):
    """How the fight stands, and so what a greedy answer would stake. Each field is as in `FightView`."""

    start: int
    distance: int
    phase: int
    phases: int
    hold: int
    breath: int
    nerve: int
    toll: int
    caution: int
    frays: int
    quirks: tuple[Quirk, ...]


def prompt(game: Game) -> PromptView | None:
    """None with no fish on the line."""
    now = game.state.fishing.fight
    return prompt_of(game, now) if now else None


def standing(game: Game) -> StandingView | None:
    """None with no fish on the line."""
    now = game.state.fishing.fight
    return standing_of(game, now) if now else None


def prompt_of(game: Game, now: Fight) -> PromptView:
    world = game.world
    move, terms = game.catalog.moves[now.move], now.terms
    can_heave = not now.heaved and not now.hauling and breath(world)[0] > 0
    advice = advised(world, now, can_heave)
    return PromptView(
        stance=now.stance,
        safe_stance=safe_stance(move, now.side),
        advised=advice,
        sound=key_for(terms.wants or move.safe, now.side) if terms.quirk else advice,
        dare=_dare(world, now, can_heave) if terms.dare else None,
        daring=now.pressed and gauges.is_greedy(now, gauges.answer_of(now)),
        can_heave=can_heave,
        can_haul=answers.can_haul(world, now),
        hauling=now.hauling,
        since_tell=now.since_tell,
        alarm=now.alarm,
        since_alarm=now.since_alarm,
    )


def standing_of(game: Game, now: Fight) -> StandingView:
    world = game.world
    return StandingView(
        start=now.start,
        distance=now.distance,
        phase=now.phase + 1,
        phases=len(game.catalog.species[now.fish.species].phases) + 1,
        hold=now.hold,
        breath=breath(world)[0],
        nerve=now.nerve,
        toll=rule.toll.nerve if (rule := nerve.toll_keeper(world, now)) and rule.toll else 0,
        caution=now.terms.caution,
        frays=now.terms.frays,
        quirks=tuple([game.catalog.quirks[name] for name in now.quirks]) if now.quirks else (),
    )


def _dare(world: World, now: Fight, can_heave: bool) -> DareView | None:
    dare = now.terms.dare
    if not dare or (now.heaved if dare.answer == "heave" else now.judged):
        return None
    return DareView(
        key=key_for(dare.answer, now.side),
        nerve=dare.nerve,
        sets=dare.sets,
        risk=dare.risk,
        tear=dare.tear,
        fatal=dare.tear + now.terms.frays >= now.hold,
        possible=can_heave or dare.answer != "heave",
        techniques=tuple([world.catalog.techniques[name] for name in now.terms.techniques]),
    )
