"""The fight, tick by tick. What each answer does to each move is data, in moves.toml."""

from game.engine import events
from game.engine.angler.conditions import afflict
from game.engine.catalog import Species
from game.engine.catalog.fish import Answer, Reaction
from game.engine.core.arithmetic import clamp, hastened, percent, raised
from game.engine.core.world import World
from game.engine.events.fishing import Loss, Mistake
from game.engine.fishing import gauges, landing, move_rules, nerve, plans, shadows
from game.engine.fishing.gauges import FULL, answer_of, species_of, temper_of
from game.engine.fishing.tables import by_dearness, draw_variant
from game.engine.state.fishing import Alarm, Fight, Fish, Shadow

_METRE = 1000
_ALARM_EASES = 60  # a warning stays on until the gauge is this far back, so it cannot flicker
_ALARM_EASES_BY_TURNS = 200  # each warning costs a patient player two keys
_HABIT = 12  # an angler who has wasted one part in so many of the line is stalling
_MOST_PIPS = 9
_BRINK = 40  # how near a push takes a gauge to its slip, before the roll decides


def begin(world: World, shadow: Shadow) -> None:
    species = world.catalog.species[shadow.species]
    variant = None if species.lair else draw_variant(world)
    fight = world.state.fishing.fight = Fight(
        fish=Fish(species=species.id, grams=shadow.grams, variant=variant.id if variant else None),
        start=shadow.distance * _METRE,
        distance=0,
        drag=_drag(world, shadow),
        stamina=0,
        endurance=1,
        grip=1,
        most_grip=1,
        move=species.temper.moves[0],
        gentle=shadows.is_gentle(world) and not species.lair,
        quirks=shadow.quirks,
        baits=shadow.baits,
        twitches=shadow.twitches,
        worth=shadow.worth,
    )
    too_heavy = shadow.grams > world.rod_limit
    if too_heavy and not species.lair:
        landing.lose_to_weight(world, fight)
        return
    world.emit(events.Hooked(species))
    world.refresh()  # the hook and the first move depend on this fish
    if not too_heavy:
        fight.most_grip = _pips(world, species)
        fight.grip = max(1, fight.most_grip - (shadow.twitches >= world.rules.cast.light_hook))
    nerve.begin(world, fight)
    _begin_phase(world, fight)


def _drag(world: World, shadow: Shadow) -> int:
    """Give the ticks of plain reeling that a fish takes at a landing."""
    rules, species = world.rules.fight, world.catalog.species[shadow.species]
    # A far fish takes longer, but by much less than its distance would say.
    drag = by_dearness(world, species, world.water.drag, rules.dear_drag) * (shadow.distance + 42) // 56
    drag = raised(drag, shadow.baits * rules.drag_each_bait)
    return max(1, percent(drag, rules.gentle_drag if shadows.is_gentle(world) else 100))


def _pips(world: World, species: Species) -> int:
    stats = world.stats
    pips = raised(world.rules.nerve.pips, stats["hook"]) + (stats["gaff"] // 100 if species.lair else 0)
    return clamp(pips + stats["pips"], 1, _MOST_PIPS)


def tick(world: World, fight: Fight) -> None:
    if fight.hauling:
        fight.distance -= -(-fight.start // world.rules.fight.haul_ticks)
        if fight.distance <= 0:
            landing.land(world, fight)
        return
    answer = answer_of(fight)
    fight.age += 1
    fight.since_tell += 1
    fight.since_alarm += 1
    if fight.plan:
        plans.draw_in(fight)
    if fight.telling:
        _wind_up(world, fight, answer)
        if resolve(world, fight) and fight.age >= fight.length:
            begin_move(world, fight)
        return
    _meet_move(world, fight, answer)
    crux = min(world.rules.nerve.crux, fight.length)
    # A move that waits for a heave is still open after its crux, and so is its push.
    if not fight.judged and (fight.age == crux or (fight.age > crux and gauges.is_pushing(fight, answer))):
        _at_the_crux(world, fight, answer)
    elif resolve(world, fight) and fight.age >= fight.length:
        end_move(world, fight)


def is_doubtful(world: World, fight: Fight) -> bool:
    """Say whether the coming move is a feint or what it mimics, in a fish that the angler knows can do
    either.
    """
    for name in temper_of(world, fight).moves:
        mimics = world.catalog.moves[name].mimics
        if mimics and fight.move in (name, mimics):
            return not fight.gentle and world.tally("feints") > world.rules.fight.plain_feints
    return False


def brink(world: World) -> int:
    """Give the tension at which a push holds the line until it is judged."""
    return world.rules.fight.red - _BRINK


def resolve(world: World, fight: Fight, mistake: Mistake | None = None) -> bool:
    """Act on the gauges. True if the same phase of the fight goes on."""
    rules = world.rules.fight
    # Most ticks find every gauge far from its limits.
    calm = rules.slack <= fight.tension < rules.taut and fight.snag < rules.close_snag and not fight.alarm
    if calm and fight.grip and fight.distance and fight.distance > 10 * world.stats["gaff"]:
        return True
    if fight.tension >= rules.red:
        nerve.slip(world, fight, "red")
    if fight.snag >= rules.close_snag:
        nerve.slip(world, fight, "snag")
    # A first fish forgives one snap, and so does a named one: that fight is too long for one mistake.
    if fight.tension >= FULL and not fight.forgiven and (fight.gentle or species_of(world, fight).lair):
        fight.forgiven += 1
        fight.tension = rules.taut // 2
        world.emit(events.SnapForgiven())
    if cause := _cause_of_loss(world, fight, mistake):
        landing.lose(world, fight, cause, mistake or _wrong_answer(world, fight))
    elif _within_reach(world, fight):
        _end_phase(world, fight)
    else:
        _sound_alarm(world, fight)
        return True
    return False


def begin_move(world: World, fight: Fight) -> None:
    move = world.catalog.moves[fight.move]
    fight.telling, fight.age = False, 0
    fight.length = max(1, percent(world.stream("fight").roll(move.ticks), temper_of(world, fight).tempo))
    if fight.plan:
        waits_for_a_heave = move_rules.sound_reply(world, fight) == "heave"
        fight.length = world.rules.nerve.crux * (1 + waits_for_a_heave) + plans.ticks_after_judging(world)
    world.emit(events.MoveBegan(species_of(world, fight), move, gauges.is_spent(fight)))


def end_move(world: World, fight: Fight) -> None:
    move = world.catalog.moves[fight.move]
    unanswered = move_rules.sound_reply(world, fight) == "heave" and not fight.heaved
    if unanswered:
        gauges.waste(world, fight, 0, instead_of=100 * move.heave.gain)
    fight.perfect = 0 if fight.flawed or unanswered else fight.perfect + 1
    if fight.perfect and not gauges.is_spent(fight):
        trance_after = world.rules.fight.trance_after
        if fight.perfect >= trance_after and gauges.is_heavy(world, fight):
            afflict(world, "trance")
    fight.step += 1
    if fight.step == len(fight.plan):
        _end_phase(world, fight)
    else:
        _show_tell(world, fight)


def _end_phase(world: World, fight: Fight) -> None:
    if fight.phase >= len(species_of(world, fight).phases):
        landing.land(world, fight)
        return
    fight.phase += 1
    fight.grip = min(fight.most_grip, fight.grip + 1)
    _begin_phase(world, fight)


def _wind_up(world: World, fight: Fight, answer: Answer) -> None:
    answers = world.rules.fight.wind_up
    _react(world, fight, answers[answer], held=bool(fight.plan))
    # The stance of the move before is no stalling while the tell is being read, unless it has become a habit.
    excused = fight.age <= world.rules.nerve.crux and _HABIT * fight.wasted < fight.start
    if answer != "reel" and not excused and answer != _sound_stance(world, fight):
        gauges.waste(world, fight, answers[answer].gain, instead_of=answers["reel"].gain)


def _meet_move(world: World, fight: Fight, answer: Answer) -> None:
    move = world.catalog.moves[fight.move]
    sound = move.answers[move.safe_answer]
    # Once a move of a voyage has been judged, whatever the hands do is only follow-through.
    over = bool(fight.plan) and fight.judged
    reaction = sound if over or answer == fight.terms.wants else move.answers[answer]
    # There the safe answer is always safe, however hard the fish pulls.
    safe = bool(fight.plan) and answer == _sound_stance(world, fight)
    _react(world, fight, reaction, held=over or safe or gauges.is_pushing(fight, answer))
    if reaction.gain < sound.gain:
        gauges.waste(world, fight, reaction.gain, instead_of=sound.gain)
    if answer == "reel" and not fight.reeled:
        fight.reeled = True
        if not gauges.is_spent(fight):
            world.emit(events.MoveReeled(species_of(world, fight)))


def _at_the_crux(world: World, fight: Fight, answer: Answer) -> None:
    move, mistake = world.catalog.moves[fight.move], nerve.judge(world, fight, answer)
    # On a voyage a slip is played out, so that what it sets off happens before the fish can be landed.
    over = mistake is not None and not fight.plan
    if move.safe == "heave" and fight.judged and not mistake:
        # A push, or the answer that a quirk wants, does the work of the heave.
        gauges.reel_in(world, fight, 100 * move.heave.gain)
        gauges.drain(world, fight, move.heave.tire)
        over = True
    if resolve(world, fight, mistake) and (over or fight.age >= fight.length):
        end_move(world, fight)


def _react(world: World, fight: Fight, reaction: Reaction, held: bool) -> None:
    """Move the gauges by one tick. If they are `held`, none goes far enough for a slip."""
    rules = world.rules.fight
    target = gauges.strain(world, fight, reaction)
    gap = (min(target, brink(world)) if held else target) - fight.tension
    tension = fight.tension + gap // (rules.rise if gap > 0 else rules.fall)
    fight.tension = tension if tension < FULL else FULL
    if reaction.gain:
        gauges.reel_in(world, fight, reaction.gain)
    if reaction.tire:
        gauges.drain(world, fight, reaction.tire)
    if reaction.snag:
        snag = hastened(reaction.snag, world.stats["snag"] + (100 if fight.gentle else 0))
        fight.snag = clamp(fight.snag + snag, 0, rules.close_snag - _BRINK if held else FULL)
    slack = fight.tension < rules.slack
    if not held and (reaction.loosens or slack):
        fight.loosened += 1
        if fight.loosened > rules.grace:
            nerve.slip(world, fight, "slack" if slack else "hook")


def _sound_stance(world: World, fight: Fight) -> Answer:
    reply = move_rules.sound_reply(world, fight)
    return "reel" if reply == "heave" else reply


def _cause_of_loss(world: World, fight: Fight, mistake: Mistake | None) -> Loss | None:
    if fight.tension >= FULL:
        return "snapped"
    if fight.snag >= FULL:
        return "snagged"
    if not fight.grip:
        return "slack" if fight.tension < world.rules.fight.slack and not mistake else "thrown"
    return None


def _wrong_answer(world: World, fight: Fight) -> Mistake:
    move, given = world.catalog.moves[fight.move], answer_of(fight)
    if fight.tension >= FULL and (fight.telling or given == _sound_stance(world, fight)):
        return Mistake("strain", move, given, "give")
    return Mistake("answer", move, given, move_rules.sound_reply(world, fight))


def _within_reach(world: World, fight: Fight) -> bool:
    """Say whether a landing's fish is in. It waits for a push that is on offer to be judged."""
    if fight.plan or (fight.terms.dare and not fight.judged):
        return False
    gaffed = fight.distance <= min(10 * world.stats["gaff"], fight.start // 3) and gauges.is_heavy(
        world, fight
    )
    return gaffed or not fight.distance


def _sound_alarm(world: World, fight: Fight) -> None:
    rules, answer = world.rules.fight, answer_of(fight)
    alarm: Alarm | None = None
    if fight.plan and (fight.telling or fight.judged or answer == _sound_stance(world, fight)):
        fight.alarm = None  # the gauges are held
        return
    eases = _ALARM_EASES_BY_TURNS if world.state.fishing.patient and fight.stance == "give" else _ALARM_EASES
    if fight.tension >= rules.taut - (eases if fight.alarm == "taut" else 0):
        answers = rules.wind_up if fight.telling else world.catalog.moves[fight.move].answers
        # A push is taut on purpose, and a line that is easing needs no warning.
        meant = answer == fight.terms.wants or gauges.is_pushing(fight, answer)
        rising = gauges.strain(world, fight, answers[answer]) >= rules.taut
        alarm = "taut" if fight.alarm == "taut" or (rising and (fight.telling or not meant)) else None
    elif fight.tension < rules.slack + (_ALARM_EASES if fight.alarm == "slack" else 0):
        alarm = "slack"
    if alarm and alarm != fight.alarm:
        fight.since_alarm = 0
        world.state.fishing.waiting = world.state.fishing.patient
        world.emit(events.Alarmed(alarm))
    elif fight.alarm and not alarm and answer != _sound_stance(world, fight):
        # What eased the line is no answer to the move, which still wants one.
        world.state.fishing.waiting = world.state.fishing.patient
    fight.alarm = alarm


def _begin_phase(world: World, fight: Fight) -> None:
    species, temper = species_of(world, fight), temper_of(world, fight)
    fight.distance, fight.step, fight.wasted = fight.start, 0, 0
    if world.state.voyage:
        fight.plan = plans.draw_plan(world, fight)
        fight.drag = len(fight.plan) * world.rules.plans.drag
    elif fight.gentle:
        # A first lesson starts with reeling, and not with watching the line run out.
        fight.step = next(
            (step for step, move in enumerate(temper.moves) if world.catalog.moves[move].safe == "reel"), 0
        )
    fight.stamina = fight.endurance = percent(
        fight.drag * world.rules.fight.endurance * gauges.STAMINA_UNIT, temper.stamina
    )
    if species.lair:
        world.emit(events.PhaseBegan(species, temper.cry, fight.phase + 1))
    world.fresh_power = None
    _show_tell(world, fight)


def _show_tell(world: World, fight: Fight) -> None:
    rules, journal = world.rules.fight, world.state.journal
    moves = fight.plan or temper_of(world, fight).moves
    move = move_rules.move_made(world, fight, world.catalog.moves[moves[fight.step % len(moves)]])
    fight.move = move.id
    fight.side = 0 if not move.sided else 1 if world.stream("fight").chance(50) else -1
    fight.telling = True
    fight.age = fight.since_tell = fight.snag = fight.loosened = 0
    fight.heaved = fight.reeled = fight.flawed = fight.slipped = fight.judged = fight.pressed = False
    # A slip's red is paid for. It must not spoil the next move too.
    fight.tension = min(fight.tension, brink(world))
    fight.terms = move_rules.rules_for(world, fight, move, is_doubtful(world, fight))
    # Whatever has to be read, and not only recognised, is shown for longer.
    unread = fight.terms.quirk or (fight.terms.dare and "nerve" not in journal.taught)
    unhurried = fight.gentle or move.id not in journal.moves or unread
    usual = (
        rules.tell
        if move.safe_answer == "reel" and not (move.mimics or fight.terms.dare)
        else rules.long_tell
    )
    usual = world.rules.plans.tell if fight.plan else usual
    fight.length = max(1, raised(rules.gentle_tell if unhurried else usual, world.stats["tell"]))
    world.state.fishing.waiting = world.state.fishing.patient
    world.emit(events.TellShown(move, fight.side))
