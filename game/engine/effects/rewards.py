"""Effects that give the angler something to keep: money, boons, salvage, membership, news and flags."""

from game.engine import events
from game.engine.boons.holding import credit
from game.engine.boons.offers import grant_boon
from game.engine.catalog.base import EffectValue
from game.engine.core.arithmetic import percent
from game.engine.core.world import World
from game.engine.effects.base import AmountEffect, IdEffect
from game.engine.events import Change
from game.engine.harbour import journal
from game.phrase import N_


class Prize(AmountEffect):
    """Coins for the hold, in % of its average fish, so that they suit the size of the run."""

    id = "prize"
    words = N_("{amount} {count:coin|coins} aboard")
    more_is_better = True

    def scaled(self, world: World, rolled: int) -> int:
        hold = world.voyage.hold
        return percent(max(world.water.typical, sum(one.price for one in hold) // max(1, len(hold))), rolled)

    def limited(self, world: World, amount: int) -> int:
        return max(amount, -world.voyage.salvage)

    def add(self, world: World, amount: int) -> None:
        world.voyage.salvage = min(world.voyage.salvage + amount, 10**12)
        credit(world, world.acting, coins=amount)


class Rumour(AmountEffect):
    """Word of where a missing species lives. Its value is 1."""

    id = "rumour"
    words = N_("a rumour")
    more_is_better = True
    has_own_event = True

    def add(self, world: World, amount: int) -> None:
        journal.tell_rumour(world)


class GiveBoon(IdEffect):
    """A boon for this voyage. One that is held rises a level."""

    id = "boon"
    part = "boons"
    words = N_("boon: {entry}")
    wildcard = "any", N_("a boon")
    welcome = True

    def apply(self, world: World, value: EffectValue) -> None:
        grant_boon(world, world.catalog.boons.get(str(value)))


class GiveMaterial(IdEffect):
    """A piece of salvage for the bench."""

    id = "material"
    part = "materials"
    words = N_("salvage: {entry}")
    wildcard = "any", N_("a piece of salvage")
    welcome = True

    def half_gain(self, value: EffectValue) -> EffectValue:
        return value

    def apply(self, world: World, value: EffectValue) -> None:
        materials, salvage = world.catalog.materials, world.state.bench.salvage
        material = materials.get(str(value)) or world.stream("voyage").pick(list(materials.values()))
        salvage[material.id] = salvage.get(material.id, 0) + 1
        world.emit(events.Affected(Change(self.id, entry=material)))


class Admit(IdEffect):
    """Membership of a school, without its terms."""

    id = "admit"
    part = "schools"
    words = N_("membership: {entry}")
    welcome = True

    def apply(self, world: World, value: EffectValue) -> None:
        school, joined = world.catalog.schools[str(value)], world.state.angler.schools
        if school.id not in joined:
            joined.append(school.id)
            world.emit(events.Joined(school))


class FlagEffect(IdEffect):
    """A change in what the career remembers for later scenes. It is never shown."""

    part = "flags"
    words = ""
    welcome = True

    def preview(self, world: World, value: EffectValue) -> None:
        return None


class SetFlag(FlagEffect):
    id = "flag"

    def apply(self, world: World, value: EffectValue) -> None:
        if value not in world.state.journal.flags:
            world.state.journal.flags.append(str(value))


class ClearFlag(FlagEffect):
    id = "unflag"

    def apply(self, world: World, value: EffectValue) -> None:
        if value in world.state.journal.flags:
            world.state.journal.flags.remove(str(value))
