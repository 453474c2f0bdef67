"""Choose the sounds for what happens in a game, and for where the angler is."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.engine import events, views
from game.engine.core.daytime import HOUR, day_and_minute
from game.engine.core.effective import craft_effect
from game.engine.game import Game
from game.sound.orders import Play, Shanty, Surround
from game.sound.score import score

POND, TITLE = Surround(("pond",)), Surround(("lakes", "lakes-night"))
_CUES: dict[type[events.Event], str] = {
    events.LineCast: "cast",
    events.LineRetrieved: "retrieve",
    events.Twitched: "twitch",
    events.Nibbled: "nibble",
    events.Bit: "bite",
    events.Frightened: "fright",
    events.Hooked: "hook",
    events.Heaved: "heave",
    events.Pushed: "push",
    events.Slipped: "slip",
    events.PhaseBegan: "round",
    events.Landed: "landing",
    events.Rowed: "oars",
    events.Tried: "dice",
    events.HandRolled: "dice",
    events.BoonTaken: "boon",
    events.Bought: "coins",
    events.BoughtAtLock: "coins",
    events.Upgraded: "coins",
    events.TollPaid: "good-news",
    events.LevelReached: "good-news",
    events.QuestDone: "good-news",
    events.RequestDone: "good-news",
    events.FeatEarned: "good-news",
    events.ShantySung: "good-news",
    events.Kept: "release",
    events.Freed: "release",
    events.Released: "release",
}
_TO_ITS_SIDE = 0.8  # not all the way, so that one earphone still hears it
_DAWN = 2 * HOUR
_TOP_STEP, _OCTAVE = 10, 5
_SINGS_FROM, _TENSION_A_STEP = 500, 100  # thousandths
_REEL_SPEEDS = ("reel-fast", "reel", "reel-slow")  # from near the boat to far off
_IN_TURN, _MOST_IN_TURN = 0.3, 12  # seconds apart, and how many


def of_events(game: Game, happened: Sequence[events.Event]) -> list[Play | Shanty]:
    """Give each sound once. A price is left to the screen that counts it."""
    return list(dict.fromkeys(order for event in happened if (order := _of_event(game, event))))


def in_turn(game: Game, happened: Sequence[events.Event]) -> list[Play | Shanty]:
    """Give the sounds one after another, prices too, for the line mode, where much happens at once."""
    orders: list[Play | Shanty] = []
    beats = 0
    for event in happened:
        orders += filter(None, [_of_event(game, event), *when_shown(event)])
        if isinstance(event, events.PriceMoved):
            orders += of_beat(event.beat, beats := beats + 1)
        elif isinstance(event, events.Landed) and event.price:
            for number, beat in enumerate(event.beats[event.shown :], event.shown + 1):
                orders += of_beat(beat, number)
            orders.append(of_total(event.grandeur))
    return [
        replace(order, delay=_IN_TURN * place) if isinstance(order, Play) else order
        for place, order in enumerate(orders[-_MOST_IN_TURN:])
    ]


def when_shown(event: events.Event) -> list[Play]:
    """Give the sound of an event that waits for a screen of its own."""
    match event:
        case events.Arrived("lair"):
            return [Play("entrance")]
        case events.ReachRun():
            return [Play("rocks" if event.run.fish else "oars")]
        case events.VoyageEnded(record) if record.ending != "abandoned":
            return [Play({"home": "home", "finale": "win"}.get(record.ending, "defeat"))]
        case events.ExpeditionEnded(run) if run.ending != "abandoned":
            return [Play("win" if run.ending == "won" else "defeat")]
    return []


def of_beat(beat: events.Beat, number: int) -> list[Play]:
    """Give a price's beat, from 1, a note above the last. A long count goes round its top octave."""
    if beat.times < 100 or beat.added_nerve < 0:
        return [Play("count-down")]
    step = min(number - 1, _TOP_STEP - (_TOP_STEP + 1 - number) % _OCTAVE)
    note = Play("count-times" if beat.times > 100 else "count", step)
    return [Play("die"), note] if beat.faces else [note]


def of_total(grandeur: int) -> Play:
    return Play(f"total-{grandeur}")


def around(game: Game, at_the_rod: bool = False) -> Surround:
    """Give the water at this hour and in this weather, and `at_the_rod` the reel and the line."""
    world, clock = game.world, game.state.clock
    since_dawn = day_and_minute(game.catalog, clock.minute)[1] - world.rules.time.dawn
    ambience = (world.water.id, f"{world.water.id}-{'night' if world.night else 'day'}", clock.weather)
    fight = views.fight(game) if at_the_rod and not game.state.fishing.waiting else None
    return Surround(ambience + ("dawn",) * (0 <= since_dawn < _DAWN), tuple(_tackle(fight)) if fight else ())


def _tackle(fight: views.FightView) -> Iterator[Play]:
    if fight.stance == "reel":
        straining = fight.move.strains and not fight.telling
        thirds_out = len(_REEL_SPEEDS) * fight.distance // (fight.start + 1)
        yield Play(_REEL_SPEEDS[-1 if straining else min(thirds_out, len(_REEL_SPEEDS) - 1)])
    elif fight.stance == "give":
        yield Play("spool")
    if fight.tension >= _SINGS_FROM:
        yield Play("line", (fight.tension - _SINGS_FROM) // _TENSION_A_STEP)


def _of_event(game: Game, event: events.Event) -> Play | Shanty | None:
    match event:
        case events.TellShown(move, side):
            fight, cue = game.state.fishing.fight, f"tell-{move.id}"
            # What the dark hides from the eye is hidden from the ear.
            hidden = (fight and fight.terms.dark) or cue not in score().cues
            return Play("tell") if hidden else Play(cue, side=side * _TO_ITS_SIDE)
        case events.Alarmed(alarm):
            return Play(alarm)
        case events.Lost():
            return Play("snap" if event.cause in ("snapped", "too-heavy") else "loss")
        case events.Sang(instrument):
            words, highest = game.catalog.words, game.catalog.rules.growth.legendary
            kind, make = (
                words["instrument-kinds"][instrument.kind],
                words["instrument-makes"][instrument.make],
            )
            rank = min(100, 100 * craft_effect(game.catalog, game.state, "shanties") // highest)
            return Shanty(event.notes, str(event.form), str(kind), str(make), rank, instrument.familiarity)
    return Play(_CUES[type(event)]) if type(event) in _CUES else None
