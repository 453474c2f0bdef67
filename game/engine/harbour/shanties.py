"""Singing at the inn."""

from game.engine import events
from game.engine.angler.skills.practice import gain_experience
from game.engine.core import ledger
from game.engine.core.arithmetic import clamp, percent
from game.engine.core.command import Command, need_harbour, numbered
from game.engine.core.streams import Stream
from game.engine.core.world import World
from game.engine.harbour import journal
from game.engine.harbour.quality import roll_grade
from game.engine.state.harbour import Instrument, Ware

NOTES_A_BAR = 6
_FAMILIARITY_A_PIP = 20
_TOP_NOTE, _FIFTH, _CADENCE = 7, 4, (2, 1, 0)


def ticks_until_tips(world: World) -> int:
    sang_at = world.state.bench.sang_at
    if sang_at is None:
        return 0
    return max(0, sang_at + world.rules.bench.shanty_every_ticks - world.state.clock.played)


def instrument_bonus(instrument: Instrument) -> int:
    return instrument.familiarity // _FAMILIARITY_A_PIP


class Sing(Command, frozen=True):
    """Sing a shanty at the inn. Only once in a while does it give tips, experience and a tune for the kit."""

    instrument: int = 1

    def check(self, world: World) -> None:
        need_harbour(world)
        numbered(world.state.bench.instruments, self.instrument)

    def apply(self, world: World) -> None:
        bench, rules, words = world.state.bench, world.rules.bench, world.catalog.words
        dice = world.stream("bench")
        instrument = numbered(bench.instruments, self.instrument)
        number = roll_grade(world, "shanties", extra=instrument_bonus(instrument))
        grade = world.catalog.grade(number)
        paid = not ticks_until_tips(world)
        tips = percent(world.water.typical, grade.power) if paid else 0
        form, subject = dice.pick(words["tune-forms"]), dice.pick(words["tune-subjects"])
        world.emit(events.Sang(instrument, form, subject, _tune(dice), grade, tips, paid))
        if paid:
            bench.kit["shanty"] = Ware(grade=number)
            bench.sang_at = world.state.clock.played
            instrument.familiarity = min(100, instrument.familiarity + dice.roll(rules.familiarity))
            ledger.earn(world, "tips", tips)
            gain_experience(world, "shanties", dice.roll(rules.xp))
            if dice.chance(percent(rules.rumour_chance, grade.power)):
                journal.tell_rumour(world)


def _tune(dice: Stream) -> tuple[int, ...]:
    """Generate a tune: a call, an answer that hangs on the fifth, the call again, and a close of mi re do."""

    def bar(note: int) -> list[int]:
        return [note := clamp(note + dice.randrange(5) - 2, 0, _TOP_NOTE) for _ in range(NOTES_A_BAR)]

    call = bar(2)
    return (*call, *bar(call[-1] + 2)[:-1], _FIFTH, *call, *bar(call[-1])[: -len(_CADENCE)], *_CADENCE)
