"""The fight, tick by tick. What each answer does to each move is data, in moves.toml."""

from game.engine import events
from game.engine.angler.conditions import afflict
from game.engine.arithmetic import clamp, hastened, percent, raised
from game.engine.catalog import Species
from game.engine.catalog.fish import Answer, Reaction, Temper
from game.engine.fishing import landing, shadows
from game.engine.fishing.tables import by_dearness, draw_variant
from game.engine.state.fishing import Alarm, Blemish, Fight, Fish, Shadow
from game.engine.world import World

FULL = 1000  # of a gauge
_METRE = 1000
_STAMINA_UNIT = 100  # stamina is kept finely enough for a small bonus to count
_ALARM_EASES = 60  # a warning stays on until the gauge is this far back, so it cannot flicker


def begin(world: World, shadow: Shadow, hold: int) -> None:
    species = world.catalog.species[shadow.species]
    variant = None if species.lair else draw_variant(world)
    rules = world.rules.fight
    if species.lair:
        drag = world.water.lair_drag
    else:
        # A far fish takes longer, but by much less than its distance would say.
        drag = by_dearness(world, species, world.water.drag, rules.dear_drag) * (shadow.distance + 42) // 56
        drag = percent(drag, rules.gentle_drag if shadows.is_gentle(world) else 100)
    fight = world.state.fishing.fight = Fight(
        fish=Fish(species=species.id, grams=shadow.grams, variant=variant.id if variant else None),
        start=shadow.distance * _METRE,
        distance=0,
        drag=max(1, drag),
        stamina=0,
        endurance=1,
        hold=hold,
        move=species.temper.moves[0],
        gentle=shadows.is_gentle(world),
    )
    if shadow.grams > world.rod_limit:
        landing.lose_to_weight(world, fight)
        return
    world.emit(events.Hooked(species))
    _begin_phase(world, fight)


def tick(world: World, fight: Fight) -> None:
    if fight.hauling:
        fight.distance -= -(-fight.start // world.rules.fight.haul_ticks)
        if fight.distance <= 0:
            landing.land(world, fight)
        return
    answer = answer_of(fight)
    answers = world.rules.fight.wind_up if fight.telling else world.catalog.moves[fight.move].answers
    _react(world, fight, answers[answer])
    if answer == "reel" and not fight.telling and not fight.reeled:
        fight.reeled = True
        world.emit(events.MoveReeled(species_of(world, fight)))
    fight.age += 1
    fight.since_tell += 1
    fight.since_alarm += 1
    if resolve(world, fight) and fight.age >= fight.length:
        (begin_move if fight.telling else end_move)(world, fight)


def species_of(world: World, fight: Fight) -> Species:
    return world.catalog.species[fight.fish.species]


def temper_of(world: World, fight: Fight) -> Temper:
    species = world.catalog.species[fight.fish.species]
    return species.phases[fight.phase - 1] if fight.phase else species.temper


def answer_of(fight: Fight) -> Answer:
    if fight.stance == "reel" or fight.stance == "give":
        return fight.stance
    return "along" if fight.side == (1 if fight.stance == "right" else -1) else "against"


def is_doubtful(world: World, fight: Fight) -> bool:
    """Whether the coming move is a feint or what it mimics, in a fish that the angler knows can do either."""
    for name in temper_of(world, fight).moves:
        mimics = world.catalog.moves[name].mimics
        if mimics and fight.move in (name, mimics):
            return not fight.gentle and world.tally("feints") > world.rules.fight.plain_feints
    return False


def load(world: World, fight: Fight) -> int:
    """The fish's weight in % of what the rod holds."""
    return 100 * fight.fish.grams // world.rod_limit


def is_heavy(world: World, fight: Fight) -> bool:
    return load(world, fight) >= world.rules.fight.heavy or species_of(world, fight).lair


def strain(world: World, fight: Fight, reaction: Reaction) -> int:
    """The tension that the line tends to."""
    pull = reaction.pull and reaction.pull * _power(world, fight) // 100
    return hastened(reaction.tension + pull, world.stats["margin"])


def reel_in(world: World, fight: Fight, gain: int) -> None:
    """Move the fish by `gain` percent of a tick's plain reeling. A tired fish comes faster."""
    if gain > 0:
        speed = raised(gain * (130 - 60 * fight.stamina // fight.endurance), world.stats["reel"])
        left = fight.distance - fight.start * speed // (10_000 * fight.drag)
        fight.distance = left if left > 0 else 0
    elif gain:
        fight.distance = min(2 * fight.start, fight.distance - fight.start * gain // (100 * fight.drag))


def drain(world: World, fight: Fight, stamina: int) -> None:
    if stamina < 0:
        fight.stamina = min(fight.endurance, fight.stamina - stamina * _STAMINA_UNIT)
    elif fight.stamina:
        left = fight.stamina - raised(stamina * _STAMINA_UNIT, world.stats["tire"])
        fight.stamina = left if left > 0 else 0


def wear_hook(world: World, fight: Fight, wear: int) -> None:
    if wear > 0:
        wear = -(-wear * max(0, 100 - world.stats["hook"]) // (200 if fight.gentle else 100))
    fight.hold = clamp(fight.hold - wear, 0, FULL)


def spoil(fight: Fight, blemish: Blemish) -> None:
    fight.flawed = True
    fight.blemish = fight.blemish or blemish


def resolve(world: World, fight: Fight) -> bool:
    """Act on the gauges. True if the same phase of the fight goes on."""
    rules = world.rules.fight
    # Most ticks find every gauge far from its limits.
    calm = rules.slack <= fight.tension < rules.taut and fight.snag < rules.close_snag and not fight.alarm
    if calm and fight.hold and not _within_reach(world, fight):
        return True
    if fight.tension >= rules.red:
        spoil(fight, "red")
    if fight.snag >= rules.close_snag:
        spoil(fight, "snag")
    if fight.tension >= FULL and fight.forgiven < _spare_line(world, fight):
        fight.forgiven += 1
        fight.tension = rules.taut // 2
        world.emit(events.SnapForgiven())
    if fight.tension >= FULL:
        landing.lose(world, fight, "snapped")
    elif fight.snag >= FULL:
        landing.lose(world, fight, "snagged")
    elif not fight.hold:
        landing.lose(world, fight, "slack" if fight.tension < rules.slack else "thrown")
    elif not _within_reach(world, fight):
        _sound_alarm(world, fight)
        return True
    elif fight.phase < len(species_of(world, fight).phases):
        fight.phase += 1
        fight.hold = (fight.hold + FULL) // 2
        _begin_phase(world, fight)
    else:
        landing.land(world, fight)
    return False


def begin_move(world: World, fight: Fight) -> None:
    move = world.catalog.moves[fight.move]
    fight.telling, fight.age = False, 0
    fight.length = max(1, percent(world.stream("fight").roll(move.ticks), temper_of(world, fight).tempo))
    world.emit(events.MoveBegan(species_of(world, fight), move))


def end_move(world: World, fight: Fight) -> None:
    unanswered = world.catalog.moves[fight.move].safe == "heave" and not fight.heaved
    fight.perfect = 0 if fight.flawed or unanswered else fight.perfect + 1
    if fight.perfect:
        world.emit(events.MoveAnswered())
        if fight.perfect >= world.rules.fight.trance_after - world.stats["trance"] and is_heavy(world, fight):
            afflict(world, "trance")
    fight.step += 1
    _show_tell(world, fight)


def _react(world: World, fight: Fight, reaction: Reaction) -> None:
    rules, stats = world.rules.fight, world.stats
    gap = strain(world, fight, reaction) - fight.tension
    tension = fight.tension + gap // (rules.rise if gap > 0 else rules.fall)
    fight.tension = tension if tension < FULL else FULL
    reel_in(world, fight, reaction.gain)
    drain(world, fight, reaction.tire)
    if reaction.snag:
        snag = hastened(reaction.snag, stats["snag"] + (100 if fight.gentle else 0))
        fight.snag = clamp(fight.snag + snag, 0, FULL)
    slack = fight.tension < rules.slack
    if wear := reaction.wear + (rules.slack_wear if slack else 0):
        wear_hook(world, fight, wear)
        fight.slips += wear > 0
        if fight.slips > rules.grace:
            spoil(fight, "slack" if slack else "hook")


def _power(world: World, fight: Fight) -> int:
    """In %: the species, the water, its weight against the rod, and what stamina it has left."""
    if (power := world.fresh_power) is None:
        heft = 70 + 45 * min(100, load(world, fight)) // 100
        power = world.fresh_power = temper_of(world, fight).strength * world.water.pull * heft
    power = raised(power * (50 + 50 * fight.stamina // fight.endurance) // 1_000_000, world.stats["pull"])
    return power * world.rules.fight.gentle_power // 100 if fight.gentle else power


def _spare_line(world: World, fight: Fight) -> int:
    """A first fish forgives one snap, and so does a named one: that fight is too long for one slip."""
    return world.stats["spare-line"] + (fight.gentle or species_of(world, fight).lair)


def _within_reach(world: World, fight: Fight) -> bool:
    if fight.distance > 10 * world.stats["gaff"]:
        return not fight.distance
    return not fight.distance or (fight.distance <= fight.start // 3 and is_heavy(world, fight))


def _sound_alarm(world: World, fight: Fight) -> None:
    rules = world.rules.fight
    alarm: Alarm | None = None
    if fight.tension >= rules.taut - (_ALARM_EASES if fight.alarm == "taut" else 0):
        alarm = "taut"
    elif fight.tension < rules.slack + (_ALARM_EASES if fight.alarm == "slack" else 0):
        alarm = "slack"
    if alarm and alarm != fight.alarm:
        fight.since_alarm = 0
        world.state.fishing.waiting = world.state.fishing.patient
        world.emit(events.Alarmed(alarm))
    elif fight.alarm and not alarm and answer_of(fight) != world.catalog.moves[fight.move].safe_answer:
        # What eased the line is no answer to the move, which still wants one.
        world.state.fishing.waiting = world.state.fishing.patient
    fight.alarm = alarm


def _begin_phase(world: World, fight: Fight) -> None:
    species, temper = species_of(world, fight), temper_of(world, fight)
    fight.distance, fight.step = fight.start, 0
    if fight.gentle and not species.lair:
        # A first lesson starts with reeling, and not with watching the line run out.
        fight.step = next(
            (step for step, move in enumerate(temper.moves) if world.catalog.moves[move].safe == "reel"), 0
        )
    fight.stamina = fight.endurance = percent(
        fight.drag * world.rules.fight.endurance * _STAMINA_UNIT, temper.stamina
    )
    if species.lair:
        world.emit(events.PhaseBegan(species, temper.cry))
    _show_tell(world, fight)


def _show_tell(world: World, fight: Fight) -> None:
    rules, moves = world.rules.fight, temper_of(world, fight).moves
    move = world.catalog.moves[moves[fight.step % len(moves)]]
    fight.move = move.id
    fight.side = 0 if not move.sided else 1 if world.stream("fight").chance(50) else -1
    fight.telling = True
    fight.age = fight.since_tell = fight.snag = fight.slips = 0
    fight.heaved = fight.reeled = fight.flawed = False
    # A move that the angler has never met is shown for as long as a gentle fish's.
    unhurried = fight.gentle or move.id not in world.state.journal.moves
    fight.length = max(1, raised(rules.gentle_tell if unhurried else rules.tell, world.stats["tell"]))
    world.state.fishing.waiting = world.state.fishing.patient
    world.emit(events.TellShown(move, fight.side))
