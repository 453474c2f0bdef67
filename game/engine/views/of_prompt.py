"""The parts of a fight that its next answer depends on.

A bot looks several times a second, so it takes these and not the whole `FightView`, which includes them.
"""

from game.engine.angler.body import breath
from game.engine.catalog import Quirk
from game.engine.fishing import answers, gauges, nerve
from game.engine.fishing.advice import Advice, advised, key_for, safe_stance
from game.engine.game import Game
from game.engine.state.fishing import Alarm, Fight, Stance
from game.engine.views.offer import View


class PushView(View, frozen=True, kw_only=True):
    """The push that a move offers."""

    key: Advice
    times: int  # hundredths by which it multiplies the nerve, if it comes off
    risk: int  # % that it slips
    tear: int  # pips that a slip takes
    sets: int  # and that a success wins back
    fatal: bool  # a slip would lose the fish
    possible: bool  # a heave needs breath


class PromptView(View, frozen=True, kw_only=True):
    """What the keys would do, and which are advised."""

    stance: Stance
    safe_stance: Stance  # with `move.safe == "heave"`, the stance to heave from
    advised: Advice  # what the prompt says, with an eye on the gauges too
    sound: Advice  # the safe answer, for one who has read the quirks
    dare: PushView | None  # until it has been judged
    daring: bool  # its stance has been set, and is still held
    can_heave: bool
    can_haul: bool
    hauling: bool
    since_tell: int  # ticks
    alarm: Alarm | None
    since_alarm: int


class StandingView(View, frozen=True, kw_only=True):
    """How the fight stands, and so what a push would stake. Each field is as in `FightView`."""

    phase: int
    phases: int
    moves: tuple[int, int] | None
    grip: int
    breath: int
    frays: int
    quirks: tuple[Quirk, ...]


class OutcomesView(View, frozen=True, kw_only=True):
    """What the fish would fetch if landed after this move, with every boon counted. 0 if it would be lost."""

    safe: int
    pushed: int
    slipped: int


def prompt(game: Game) -> PromptView | None:
    """Show what the keys would do. None with no fish on the line."""
    now = game.state.fishing.fight
    return prompt_of(game, now) if now else None


def standing(game: Game) -> StandingView | None:
    """Show how the fight stands. None with no fish on the line."""
    now = game.state.fishing.fight
    return standing_of(game, now) if now else None


def outcomes(game: Game) -> OutcomesView | None:
    """Price each outcome of this move. None unless a push is on offer."""
    now = game.state.fishing.fight
    if not now or not now.terms.dare or now.judged:
        return None
    safe, pushed, slipped = nerve.outcomes(game.world, now, now.terms.dare)
    return OutcomesView(safe=safe, pushed=pushed, slipped=slipped)


def prompt_of(game: Game, now: Fight) -> PromptView:
    world = game.world
    move, terms = game.catalog.moves[now.move], now.terms
    too_late = now.heaved or now.hauling or (now.judged and answers.heave_is_the_push(now))
    can_heave = not too_late and breath(world)[0] > 0
    advice = advised(world, now, can_heave)
    return PromptView(
        stance=now.stance,
        safe_stance=safe_stance(move, now.side),
        advised=advice,
        sound=key_for(terms.wants or move.safe, now.side) if terms.quirk else advice,
        dare=_push(now, can_heave),
        daring=now.pressed and gauges.is_pushing(now, gauges.answer_of(now)),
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
        phase=now.phase + 1,
        phases=len(game.catalog.species[now.fish.species].phases) + 1,
        moves=(now.step + 1, len(now.plan)) if now.plan else None,
        grip=now.grip,
        breath=breath(world)[0],
        frays=now.terms.frays,
        quirks=tuple([game.catalog.quirks[name] for name in now.quirks]) if now.quirks else (),
    )


def _push(now: Fight, can_heave: bool) -> PushView | None:
    if not (push := now.terms.dare) or now.judged:
        return None
    return PushView(
        key=key_for(push.answer, now.side),
        times=push.times,
        risk=push.risk,
        tear=push.tear,
        sets=push.sets,
        fatal=push.tear >= now.grip,
        possible=can_heave or push.answer != "heave",
    )
