"""Jobs at the bench and at a camp. Each uses a catch or salvage, and gives experience."""

from game.engine import events
from game.engine.angler import body
from game.engine.angler.skills.practice import gain_experience
from game.engine.catalog import Entry, Species
from game.engine.core import ledger
from game.engine.core.arithmetic import percent
from game.engine.core.clock import pass_time
from game.engine.core.command import Command, Refused, known, need_coins, need_harbour
from game.engine.core.effective import craft_effect
from game.engine.core.ranks import title_of
from game.engine.core.world import World
from game.engine.fishing import shadows
from game.engine.fishing.hold import cheapest_first
from game.engine.harbour import shop, wares
from game.engine.harbour.quality import job_minutes, roll_grade
from game.engine.state.fishing import Catch
from game.engine.state.harbour import Dressing, Meal, Ware

FROM_SALVAGE = ("fly-tying", "boatwright")
FROM_A_CATCH = ("cooking", "taxidermy")


class Work(Command, frozen=True):
    """Do a job at the bench: tie a dressing or a fly, refit the boat, cook a dish or mount a trophy."""

    craft: str
    subject: str  # a material, a species in the creel, or the species that a fly is to call

    def check(self, world: World) -> None:
        known(dict.fromkeys(FROM_SALVAGE + FROM_A_CATCH), self.craft)
        need_harbour(world)
        if self.craft in FROM_A_CATCH:
            need_coins(world, _in_creel(world, self.subject).price)
        elif self._is_a_fly(world):
            _need_pattern(world, world.catalog.species[self.subject])
        else:
            material = known(world.catalog.materials, self.subject)
            if not world.state.bench.salvage.get(material.id):
                raise Refused("You have no {material}.", material=material)

    def apply(self, world: World) -> None:
        if self.craft in FROM_A_CATCH:
            self._use_a_catch(world)
        elif self._is_a_fly(world):
            use_salvage(world, most_plentiful(world))
            grade = _job(world, self.craft, world.catalog.species[self.subject])
            world.state.bench.kit["fly"] = Ware(grade=grade, species=self.subject)
        else:
            self._use_a_material(world)

    def _is_a_fly(self, world: World) -> bool:
        return self.craft == "fly-tying" and self.subject in world.catalog.species

    def _use_a_catch(self, world: World) -> None:
        """Use one side of a catch.

        A fish has two sides: one is eaten or hung on the wall, and the other goes in the kit.
        """
        bench, catch = world.state.bench, _in_creel(world, self.subject)
        bench.creel.remove(catch)
        ledger.spend(world, "bench", catch.price)
        grade = _job(world, self.craft, world.catalog.species[self.subject])
        if self.craft == "cooking":
            bench.meal = Meal(grade=grade, minutes=world.rules.bench.meal_minutes)
            bench.kit["dish"] = Ware(grade=grade, species=self.subject)
        else:
            bench.trophies[self.subject] = max(grade, bench.trophies.get(self.subject, 0))
            bench.kit["trophy"] = Ware(grade=grade, species=self.subject)

    def _use_a_material(self, world: World) -> None:
        bench, rules = world.state.bench, world.rules.bench
        use_salvage(world, self.subject)
        grade = _job(world, self.craft, world.catalog.materials[self.subject])
        if self.craft == "fly-tying":
            others = [old for old in bench.dressings if old.material != self.subject]
            fresh = Dressing(material=self.subject, grade=grade, fish=rules.dressing_fish)
            bench.dressings = [*others, fresh][-rules.dressings :]
        else:
            world.state.boat.refit = max(world.state.boat.refit, _by_grade(world, rules.refit, grade))


class Build(Command, frozen=True):
    """Make a fitting from salvage instead of buying it."""

    fitting: str

    def check(self, world: World) -> None:
        fitting = known(world.catalog.fittings, self.fitting)
        need_harbour(world)
        shop.need_on_sale(world, fitting)
        if craft_effect(world.catalog, world.state, "boatwright") < fitting.rank:
            raise Refused(
                "It needs a boatwright ranked {rank}.", rank=title_of(world.catalog, fitting.rank)[0]
            )
        if sum(world.state.bench.salvage.values()) < (count := world.rules.bench.build_salvage):
            raise Refused("It needs {count} {count:piece|pieces} of salvage.", count=count)

    def apply(self, world: World) -> None:
        for _ in range(world.rules.bench.build_salvage):
            use_salvage(world, most_plentiful(world))
        fitting = world.catalog.fittings[self.fitting]
        _job(world, "boatwright", fitting)
        shop.add_fitting(world, fitting)


def use_salvage(world: World, material: str) -> None:
    salvage = world.state.bench.salvage
    salvage[material] -= 1
    if not salvage[material]:
        del salvage[material]


def cook_at_camp(world: World) -> None:
    """Cook the cheapest fish in the hold into a meal and stores, and a dish if the kit has none."""
    voyage, rules = world.voyage, world.rules.bench
    for catch in cheapest_first(world)[:1]:
        voyage.hold.remove(catch)
        grade = _job(world, "cooking", world.catalog.species[catch.species])
        world.state.bench.meal = Meal(grade=grade, minutes=rules.meal_minutes)
        if not world.catalog.species[catch.species].lair:
            world.state.bench.kit.setdefault("dish", Ware(grade=grade, species=catch.species))
        voyage.stores += _by_grade(world, rules.cook, grade)
        body.feed(world)


def mend_at_camp(world: World) -> None:
    """Repair the hull. Without salvage it is a plain patch, which gives no experience."""
    grade = 0
    if any(world.state.bench.salvage.values()):
        material = most_plentiful(world)
        use_salvage(world, material)
        grade = _job(world, "boatwright", world.catalog.materials[material])
    else:
        pass_time(world, job_minutes(world, "boatwright"))
    world.voyage.damage = max(0, world.voyage.damage - _by_grade(world, world.rules.bench.mend, grade))


def _job(world: World, craft: str, subject: Entry) -> int:
    """Spend a job's time, give its experience, and return the grade rolled."""
    grade = roll_grade(world, craft, favourite=subject.id == world.state.upbringing.favourite)
    xp = world.stream("bench").roll(world.rules.bench.xp)
    world.state.fishing.reel_in()
    pass_time(world, job_minutes(world, craft))
    shadows.renew(world)
    masterwork = grade == len(world.catalog.grades) - 1
    world.emit(
        events.JobDone(world.catalog.crafts[craft], subject, world.catalog.grade(grade), masterwork, xp)
    )
    gain_experience(world, craft, xp)
    return grade


def _by_grade(world: World, amount: int, grade: int) -> int:
    """Give an amount scaled by the power of a grade."""
    return percent(amount, world.catalog.grade(grade).power)


def most_plentiful(world: World) -> str:
    """Give the material that can best be spared. What a strange mood demands is used last."""
    bench = world.state.bench
    demands = bench.mood.demands if bench.mood else {}
    held = (material for material in world.catalog.materials if bench.salvage.get(material))
    return max(held, key=lambda material: bench.salvage[material] - demands.get(material, 0))


def _need_pattern(world: World, species: Species) -> None:
    """Raise Refused unless a fly can be tied for this fish."""
    if species not in wares.known_fish(world):
        raise Refused("A fly needs a fish of this water that your journal has, if only by rumour.")
    if craft_effect(world.catalog, world.state, "fly-tying") < (
        rank := world.rules.kit.fly_ranks[species.rarity]
    ):
        raise Refused("It needs a fly-tier ranked {rank}.", rank=title_of(world.catalog, rank)[0])
    if not any(world.state.bench.salvage.values()):
        raise Refused("It needs {count} {count:piece|pieces} of salvage.", count=1)


def _in_creel(world: World, species: str) -> Catch:
    fish = known(world.catalog.species, species)
    for catch in world.state.bench.creel:
        if catch.species == species:
            return catch
    raise Refused("There is no {fish} among your recent catches.", fish=fish)
