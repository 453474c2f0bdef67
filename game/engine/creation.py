"""Making an angler."""

from collections.abc import Collection

from msgspec import Struct

from game.engine.angler.names import clean_name
from game.engine.angler.skills.growth import class_points, level_sum, within_reach
from game.engine.angler.skills.profession import profession_of
from game.engine.catalog import Background, Catalog
from game.engine.core.command import Refused, known
from game.engine.core.streams import Stream
from game.engine.core.world import World
from game.engine.fishing import shadows
from game.engine.state import State
from game.engine.state.angler import Angler, AttributeState, Body, SkillState, Upbringing
from game.engine.state.base import LARGEST_SEED
from game.engine.state.fishing import Fishing
from game.engine.state.harbour import Bench, Instrument, Quests
from game.engine.state.journal import Journal
from game.engine.state.voyage import Boat
from game.engine.state.world import Chance, Clock
from game.engine.wiring import WIRING

SLOWEST_REFLEXES = 4
_NAMED_SKILLS = 12


class Design(Struct, frozen=True):
    """The choices that make an angler. With `skills` the background is one's own."""

    name: str
    background: str | None = None  # none for the default
    skills: tuple[str, ...] = ()  # 3 primary, 3 major and 6 minor
    perks: tuple[str, ...] = ()
    reflexes: int | None = None
    ironman: bool = False


def check_design(catalog: Catalog, design: Design, feats: Collection[str] | None = None) -> Background:
    """Give the background that a design stands for. Given `feats`, one that they have not
    opened is refused.
    """
    clean_name(design.name)
    if design.reflexes is not None and not 0 <= design.reflexes <= SLOWEST_REFLEXES:
        raise Refused("Reflexes run from 0 to {slowest}.", slowest=SLOWEST_REFLEXES)
    if design.skills or design.perks:
        return _own_background(catalog, design)
    background = known(catalog.backgrounds, design.background or next(iter(catalog.backgrounds)))
    if background.feat and feats is not None and background.feat not in feats:
        raise Refused("It opens with the feat “{feat}”.", feat=catalog.feats[background.feat])
    return background


def new_career(catalog: Catalog, seed: int, design: Design) -> State:
    """Give the state of a new angler. Raises Refused for a design that breaks the rules."""
    if not 0 <= seed <= LARGEST_SEED:
        raise Refused("A seed is a whole number from 0 to {largest}.", largest=LARGEST_SEED)
    background = check_design(catalog, design)
    rules = catalog.rules.growth
    chance = Chance(seed=seed)
    dice, sky = Stream(chance, "angler"), Stream(chance, "weather")
    starts = {
        **dict.fromkeys(background.primary, rules.primary),
        **dict.fromkeys(background.major, rules.major),
        **dict.fromkeys(background.minor, rules.minor),
    }
    home, fair = next(iter(catalog.waters)), next(iter(catalog.weathers.values()))
    state = State(
        angler=Angler(
            name=clean_name(design.name),
            water=home,
            licences=[home],
            rod=next(iter(catalog.rods)),
            lure=next(iter(catalog.lures)),
            schools=list(background.schools),
            profession=next(iter(catalog.professions)),
            ironman=design.ironman,
        ),
        upbringing=Upbringing(
            background=background.id or None,
            primary=background.primary,
            major=background.major,
            minor=background.minor,
            perks=list(background.perks),
            traits=_traits(catalog, dice),
            favourite=dice.pick(list(catalog.materials)),
            reflexes=rules.reflexes if design.reflexes is None else design.reflexes,
            starting_sum=0,
        ),
        clock=Clock(
            weather=fair.id,
            forecast=sky.weighted(fair.then),
            weather_hours=sky.roll(catalog.rules.time.weather_hours),
        ),
        chance=chance,
        body=Body(),
        attributes={name: AttributeState(value=rules.attribute_start) for name in catalog.attributes},
        skills={
            skill: SkillState(
                value=dice.roll(rules.other if background.untrained else starts.get(skill, rules.other))
            )
            for skill in catalog.skills
        },
        fishing=Fishing(),
        boat=Boat(),
        bench=Bench(instruments=_instruments(catalog, dice)),
        quests=Quests(),
        journal=Journal(),
    )
    state.upbringing.starting_sum = level_sum(state)
    state.angler.profession = profession_of(catalog, state)
    world = World(catalog, state, WIRING)
    state.angler.techniques = [technique.id for technique in within_reach(world)]
    state.angler.carried = list(state.angler.techniques)
    shadows.fill(world)
    return state


def seasoned_career(catalog: Catalog, seed: int, design: Design, water: str) -> State:
    """Give an angler past the gentle first fish, who has met every move and holds each licence up to `water`.

    The shadows are still those of the first water.
    """
    state, waters = new_career(catalog, seed, design), list(catalog.waters)
    state.angler.water, state.angler.licences = water, waters[: waters.index(water) + 1]
    state.journal.tally["landed"] = catalog.rules.cast.gentle_fish
    state.journal.moves, state.journal.taught = list(catalog.moves), ["nerve"]
    state.journal.tally["boons"] = catalog.rules.boons.plain_picks
    return state


def lend(catalog: Catalog, state: State, code: str, more_skill: int) -> None:
    """Fit a seasoned angler for a contest, in which quirks, live bait and the feats' boons are all open."""
    state.angler.challenge = code
    for skill in state.skills.values():
        skill.value += more_skill
    state.upbringing.starting_sum = level_sum(state)
    state.angler.profession = profession_of(catalog, state)
    state.journal.feats = list(catalog.feats)
    state.journal.tally["landed"] = max(catalog.rules.bait.after, catalog.rules.quirks.after)


def _own_background(catalog: Catalog, design: Design) -> Background:
    if design.background:
        raise Refused("Choose a background or build your own, not both.")
    skills = [known(catalog.skills, skill).id for skill in design.skills]
    if len(skills) != _NAMED_SKILLS or len(set(skills)) != _NAMED_SKILLS:
        raise Refused("Name 3 primary, 3 major and 6 minor skills, each once.")
    for perk in (known(catalog.perks, perk) for perk in design.perks):
        if design.perks.count(perk.id) > 1:
            raise Refused("{perk} can be taken only once.", perk=perk)
        for other in perk.excludes:
            if other in design.perks:
                raise Refused("{perk} does not go with {other}.", perk=perk, other=catalog.perks[other])
    low, high = catalog.rules.growth.class_points
    if not low <= (points := class_points(catalog, design.perks)) <= high:
        raise Refused(
            "That comes to {points} points; it must be from {low} to {high}.",
            points=points,
            low=low,
            high=high,
        )
    return Background(
        id="",
        name="",
        text="",
        primary=(skills[0], skills[1], skills[2]),
        major=(skills[3], skills[4], skills[5]),
        minor=(skills[6], skills[7], skills[8], skills[9], skills[10], skills[11]),
        perks=design.perks,
    )


def _traits(catalog: Catalog, dice: Stream) -> list[str]:
    chosen: list[str] = []
    for _ in range(catalog.rules.growth.traits):
        clashing = {*chosen, *(other for trait in chosen for other in catalog.traits[trait].excludes)}
        fitting = [
            trait.id
            for trait in catalog.traits.values()
            if trait.id not in clashing and not set(trait.excludes) & set(chosen)
        ]
        chosen.append(dice.pick(fitting))
    return chosen


def _instruments(catalog: Catalog, dice: Stream) -> list[Instrument]:
    kinds = dice.sample(range(len(catalog.words["instrument-kinds"])), catalog.rules.bench.instruments)
    return [
        Instrument(kind=kind, make=dice.randrange(len(catalog.words["instrument-makes"]))) for kind in kinds
    ]
