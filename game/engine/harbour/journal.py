"""Records, tallies, feats and pages, all fed from events."""

from collections.abc import Sequence
from fractions import Fraction

from game.engine import events
from game.engine.catalog import Skill, Species
from game.engine.catalog.words import Tally
from game.engine.core.listening import hears
from game.engine.core.world import World
from game.engine.fishing.lures import known_taste
from game.engine.fishing.tables import landed_on
from game.engine.state.expedition import ExpeditionRecord, TideRecord
from game.engine.state.journal import SpeciesRecord
from game.engine.state.voyage import VoyageRecord
from game.engine.state.world import TICKS_A_SECOND

_LONG_SHOT = Fraction(1, 3)
_CLOSE_SHAVE = 2  # planks
_MOST_SAMPLES = 120
_CLOSEST_SAMPLES = 60  # seconds
_COUNTED: dict[type[events.Event], Tally] = {
    events.LureSeen: "casts",
    events.Pushed: "dares",
    events.Dealt: "deals",
    events.BoonTaken: "boons",
    events.LessonTaken: "lessons",
    events.JobDone: "jobs",
    events.QuestDone: "quests",
    events.SpeciesFound: "species",
    events.SpeciesMastered: "mastered",
    events.PageFound: "pages",
    events.TollPaid: "tolls",
}


@hears(
    *_COUNTED,
    events.TellShown,
    events.MoveBegan,
    events.Landed,
    events.Hooked,
    events.Heaved,
    events.Lost,
    events.ConditionBegan,
    events.Tried,
    events.Sang,
    events.LevelReached,
    events.VoyageEnded,
    events.ExpeditionEnded,
    events.BoonsOffered,
)
def hear(world: World, event: events.Event) -> None:
    """Enter an event in the journal's records and tallies."""
    journal = world.state.journal
    if counted := _COUNTED.get(type(event)):
        _count(world, counted)
    match event:
        case events.TellShown(move) if move.id not in journal.moves:
            journal.moves.append(move.id)
            world.emit(events.MoveLearnt(move))
        case events.MoveBegan(_, move) if move.mimics:
            _count(world, "feints")
        case events.Landed():
            _enter_catch(world, event)
        case events.LureSeen() | events.Hooked():
            _enter_quirks(world)
        case events.Heaved(True):
            _count(world, "criticals")
        case events.Lost(_, "snapped" | "too-heavy"):
            _count(world, "snapped")
        case events.ConditionBegan(condition) if condition.id == "trance":
            _count(world, "trances")
        case events.Tried(trial) if event.passed:
            calmed = isinstance(trial.ability, Skill) and trial.ability.tongue
            _count_those(world, {"checks": True, "long-shots": trial.chance <= _LONG_SHOT, "calmed": calmed})
        case events.JobDone() if event.masterwork:
            _count(world, "masterworks")
        case events.Sang() if event.paid:
            _count(world, "shanties")
        case events.LevelReached(level):
            _count(world, "level", max(0, level - world.tally("level")))
        case events.BoonsOffered(boons):
            for boon in boons:
                journal.boons.setdefault(boon.id, "met")
        case events.BoonTaken(boon) if journal.boons.get(boon.id) != "won":
            journal.boons[boon.id] = "taken"
        case events.VoyageEnded():
            _enter_voyage(world, event)
        case events.ExpeditionEnded():
            _enter_expedition(world, event)


def tell_rumour(world: World) -> None:
    """Tell where a missing species lives, licensed waters first."""
    journal, licences = world.state.journal, world.state.angler.licences
    missing = [
        species
        for species in world.catalog.species.values()
        if not species.lair and species.id not in journal.species and species.id not in journal.rumours
    ]
    near = [species for species in missing if species.water in licences] or missing
    species = world.stream("voyage").pick(near) if near else None
    if species:
        journal.rumours.append(species.id)
    world.emit(events.RumourHeard(species))


def sample_history(world: World) -> None:
    """Add a point to the career's charts. Points spread out as it grows, to keep the save small."""
    state, history = world.state, world.state.journal.history
    seconds = state.clock.played // TICKS_A_SECOND
    if seconds - (history[-1][0] if history else 0) < max(_CLOSEST_SAMPLES, seconds // _MOST_SAMPLES):
        return
    skills = sum(skill.value for skill in state.skills.values())
    history.append((seconds, state.angler.earned, world.tally("landed"), skills))
    if len(history) > _MOST_SAMPLES:
        state.journal.history = history[::2]


def _count(world: World, name: Tally, more: int = 1) -> None:
    """Add to a tally, and award the feats that it reaches."""
    journal = world.state.journal
    journal.tally[name] = total = journal.tally.get(name, 0) + more
    for feat in world.catalog.feats.values():
        if feat.tally == name and total >= feat.at and feat.id not in journal.feats:
            journal.feats.append(feat.id)
            world.emit(events.FeatEarned(feat))


def _count_those(world: World, happened: dict[Tally, bool]) -> None:
    for name, did in happened.items():
        if did:
            _count(world, name)


def enter_fish(world: World, species: Species, grams: int, variant: str | None = None) -> None:
    """Record and count a fish, whether it was caught or given."""
    journal, now = world.state.journal, world.state.clock.minute
    record = journal.species.get(species.id)
    for rival in journal.rivals:
        theirs = rival.records.get(species.id)
        if theirs and (record.grams if record else 0) <= theirs < grams:
            world.emit(events.RivalBeaten(rival.name, species, theirs))
    if not record:
        record = journal.species[species.id] = SpeciesRecord(grams=grams, minute=now)
        world.emit(events.SpeciesFound(species))
    elif grams > record.grams:
        record.grams, record.minute = grams, now
        world.emit(events.RecordSet(species, grams))
    record.landed += 1
    _announce_arrivals(world, species.water)
    if record.landed == world.rules.fight.mastered and not species.lair:
        world.emit(events.SpeciesMastered(species))
    if variant and variant not in record.variants:
        record.variants.append(variant)
    if species.lair and species.id not in journal.pages:
        journal.pages.append(species.id)
        world.emit(events.PageFound(world.catalog.pages[species.id], species == world.catalog.last_fish))
    _count(world, "landed")


def _enter_catch(world: World, landed: events.Landed) -> None:
    variant = landed.variant.id if landed.variant else None
    species, knew = landed.species, known_taste(world, landed.species)
    enter_fish(world, species, landed.grams, variant)
    if species.taste == world.state.angler.lure_tied and not landed.baits:
        world.state.journal.species[species.id].taste = True
    if not knew and (lure := known_taste(world, species)):
        world.emit(events.TasteLearnt(species, lure))
    _count_those(
        world,
        {
            "clean": landed.clean,
            "predators": landed.baits > 0,
            "night-catches": world.night,
            "storm-catches": world.state.clock.weather == "storm",
            "shiny": variant == "shiny",
            "golden": variant == "golden",
        },
    )


def _enter_quirks(world: World) -> None:
    fishing, met = world.state.fishing, world.state.journal.quirks
    fish = fishing.fight or fishing.shadow(fishing.line.target if fishing.line else None)
    for name in fish.quirks if fish else ():
        if name not in met:
            met.append(name)
            world.emit(events.QuirkMet(world.catalog.quirks[name]))


def _announce_arrivals(world: World, water: str) -> None:
    landed, rumours = landed_on(world, water), world.state.journal.rumours
    for species in world.catalog.species.values():
        if species.arrives == landed and species.water == water:
            if species.id not in rumours:
                rumours.append(species.id)
            world.emit(events.SpeciesArrived(species))


def _enter_voyage(world: World, ended: events.VoyageEnded) -> None:
    journal, record = world.state.journal, ended.record
    _forget_steps(journal.voyages)
    journal.voyages = [*journal.voyages, record][-world.rules.voyage.kept :]
    # Turning back with nothing caught is no homecoming.
    home = record.ending in ("home", "finale") and record.landed > 0
    _count_those(
        world,
        {
            "voyages": True,
            "homecomings": home,
            "wrecks": record.ending in ("wrecked", "drowned"),
            "full-holds": home and ended.full,
            "close-shaves": home and ended.hull <= _CLOSE_SHAVE,
            "tides": ended.tide_won,
        },
    )


def _enter_expedition(world: World, ended: events.ExpeditionEnded) -> None:
    journal, record = world.state.journal, ended.record
    if len(record.legs) > record.length:  # the win itself has been entered
        journal.expeditions[-1:] = [record]
        return
    _forget_steps(journal.expeditions)
    journal.expeditions = [*journal.expeditions, record][-world.rules.expedition.kept :]
    _count(world, "expeditions")
    if record.ending != "won":
        return
    journal.boons |= {credit.boon: "won" for credit in record.credits}
    _count(world, "expeditions-won")
    _count(world, "expedition-tides", max(0, record.tide - world.tally("expedition-tides")))
    if held := next((one for one in journal.tide_records if one.background == record.background), None):
        held.tide = max(held.tide, record.tide)
    else:
        journal.tide_records.append(TideRecord(background=record.background, tide=record.tide))


def _forget_steps(records: Sequence[VoyageRecord | ExpeditionRecord]) -> None:
    """Drop the steps of old best catches.

    Only the latest record can replay its best catch, which keeps the save small.
    """
    for record in records[-1:]:
        if record.best:
            record.best.worth, record.best.steps = 0, []
