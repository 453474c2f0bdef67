"""Names, heirs and rivals."""

from typing import Literal

import msgspec

from game.engine import events
from game.engine.angler.names import clean_name
from game.engine.core.command import Command, Refused, known
from game.engine.core.world import World
from game.engine.creation import Design, new_career
from game.engine.state import State
from game.engine.state.base import LARGEST_FEW, LARGEST_POSITIVE, LARGEST_SEED
from game.engine.state.journal import MOST_RIVALS, Rival

Heirloom = Literal["rod", "lure", "boat"]


class Rename(Command, frozen=True):
    """Change the angler's name."""

    menu = False
    any_time = True

    name: str

    def check(self, world: World) -> None:
        clean_name(self.name)

    def apply(self, world: World) -> None:
        world.state.angler.name = clean_name(self.name)


class Inherit(Command, frozen=True):
    """Start an heir after a drowning, with the journal and one heirloom."""

    any_time = True

    name: str
    heirloom: Heirloom = "rod"

    def check(self, world: World) -> None:
        if world.state.angler.epitaph is None:
            raise Refused("{name} is alive and well.", name=world.state.angler.name)
        clean_name(self.name)

    def apply(self, world: World) -> None:
        state, late = world.state, world.state.angler
        seed = world.stream("angler").randrange(LARGEST_SEED)
        design = Design(
            self.name, state.upbringing.background, reflexes=state.upbringing.reflexes, ironman=True
        )
        heir = new_career(world.catalog, seed, design)
        heir.angler.generation, heir.angler.edited = late.generation + 1, late.edited
        heir.journal, heir.fishing.patient = state.journal, state.fishing.patient
        heir.journal.history = []
        for voyage in heir.journal.voyages:
            voyage.forebear = voyage.forebear or late.name
        heir.quests.served = state.quests.served
        heir.clock.played = heir.fishing.quiet_since = state.clock.played
        if self.heirloom == "rod":
            heir.angler.rod, heir.angler.rod_level = late.rod, late.rod_level
        elif self.heirloom == "lure":
            heir.angler.lure, heir.angler.lure_level = late.lure, late.lure_level
        else:
            heir.boat = state.boat
        for field in msgspec.structs.fields(State):
            setattr(state, field.name, getattr(heir, field.name))
        world.emit(events.Inherited(heir.angler.name))


class AddRival(Command, frozen=True):
    """Add another player's records to beat. A rival of the same name is brought up to date."""

    menu = False
    any_time = True

    name: str
    level: int
    records: tuple[tuple[str, int], ...]  # (species, grams)

    def check(self, world: World) -> None:
        name = clean_name(self.name)
        if sum(rival.name != name for rival in world.state.journal.rivals) >= MOST_RIVALS:
            raise Refused("{most} rivals are enough. Drop one first.", most=MOST_RIVALS)
        if not 1 <= self.level <= LARGEST_FEW:
            raise Refused("No angler has level {level}.", level=self.level)
        for species, grams in self.records:
            fish = known(world.catalog.species, species)
            if not 1 <= grams <= LARGEST_POSITIVE:
                raise Refused("No {fish} weighs {grams} grams.", fish=fish, grams=grams)

    def apply(self, world: World) -> None:
        journal, name = world.state.journal, clean_name(self.name)
        others = [rival for rival in journal.rivals if rival.name != name]
        journal.rivals = [*others, Rival(name=name, level=self.level, records=dict(self.records))]


class DropRival(Command, frozen=True):
    """Remove a rival."""

    menu = False
    any_time = True

    name: str

    def check(self, world: World) -> None:
        if all(rival.name != self.name for rival in world.state.journal.rivals):
            raise Refused("{name} is no rival of yours.", name=self.name)

    def apply(self, world: World) -> None:
        journal = world.state.journal
        journal.rivals = [rival for rival in journal.rivals if rival.name != self.name]
