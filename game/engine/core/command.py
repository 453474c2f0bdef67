"""The base class of commands, and the refusals that many of them share."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, TypeVar

from msgspec import Struct

from game.engine.core.world import World
from game.phrase import Phrase, PhrasedError

T = TypeVar("T")


class Refused(PhrasedError):
    """A command cannot be done now. Nothing has changed."""


class Command(Struct, frozen=True):
    """Something that a player does. Only `check` refuses, and it only reads, so a refusal changes nothing."""

    menu: ClassVar[bool] = True  # it costs a menu's play time
    moves_stats: ClassVar[bool] = True  # so that they must be added up again
    any_time: ClassVar[bool] = False  # also in a time-lapse, and after drowning
    on_the_way_home: ClassVar[bool] = False  # also once the boat has turned for home

    def check(self, world: World) -> None:
        """Raise Refused with the reason."""

    def ticks(self, world: World) -> int:
        """Give the play time that a person takes over it, asked before it is applied."""
        return world.rules.time.menu_ticks if self.menu else 0

    def apply(self, world: World) -> None:
        """Make the change. It is called only after `check` has passed."""
        raise NotImplementedError


def refusal(world: World, command: Command) -> Phrase | None:
    """Say why a command would be refused just now."""
    try:
        need_allowed(world, command)
    except Refused as refused:
        return refused.phrase
    return None


def need_allowed(world: World, command: Command) -> None:
    """Raise Refused if the command cannot be done now."""
    if not command.any_time:
        if world.state.angler.epitaph is not None:
            raise Refused("{name} has drowned. Name an heir.", name=world.state.angler.name)
        if world.state.clock.lapse:
            raise Refused("Not while you are waiting or travelling.")
        if world.state.voyage and world.state.voyage.homeward and not command.on_the_way_home:
            raise Refused("You have turned for home. Run for it, or roll again.")
    command.check(world)


def known(entries: Mapping[str, T], wanted: str) -> T:
    """Give the entry with this id, or a refusal that lists the ids."""
    if wanted not in entries:
        raise Refused("There is no “{id}”. Choose from: {ids}.", id=wanted, ids=", ".join(entries))
    return entries[wanted]


def numbered(options: Sequence[T], number: int) -> T:
    """Give the option with this number, counting from 1, or a refusal."""
    if not options:
        raise Refused("There is nothing to choose from.")
    if not 1 <= number <= len(options):
        raise Refused("Choose a number from 1 to {last}.", last=len(options))
    return options[number - 1]


def need_hands_free(world: World) -> None:
    if world.state.fishing.fight:
        raise Refused("Not with a fish on the line.")


def need_harbour(world: World) -> None:
    need_hands_free(world)
    if world.state.expedition:
        raise Refused("Not on an expedition.")
    if world.state.voyage:
        raise Refused("Not on a voyage. Turn for home first.")


def need_voyage(world: World) -> None:
    need_hands_free(world)
    if not world.state.voyage:
        raise Refused("You are not on a voyage.")


def need_coins(world: World, price: int) -> None:
    if (short := price - world.state.angler.coins) > 0:
        raise Refused("You need {short} more {short:coin|coins}.", short=short)
