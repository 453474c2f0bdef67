"""The ids that each kind of entry names."""

from collections.abc import Iterable, Iterator

from game.engine.catalog import Reach
from game.engine.catalog.angler import Ability, Background, Condition, Perk, School, Skill, Technique, Trait
from game.engine.catalog.base import Entry
from game.engine.catalog.boons import Boon
from game.engine.catalog.fish import Move, Quirk, Species, Water, Weather
from game.engine.catalog.grounds import Ground
from game.engine.catalog.home import Request, Work
from game.engine.catalog.influence import Influence
from game.engine.catalog.voyage import Charter, Creature, Fitting, LogbookPage, Scene

# (the field, its ids, the part of the catalog that must hold them)
Reference = tuple[str, Iterable[str | None], str]


def references(entry: Entry) -> Iterator[Reference]:
    """List each field of an entry that holds ids, with the part of the catalog that must have them."""
    if isinstance(entry, Background | Boon | Fitting | Charter):
        yield "feat", [entry.feat], "feats"
    if isinstance(entry, Influence):
        yield "moves", [move for bend in entry.bends for move in bend.moves], "moves"
        yield "becomes", [bend.becomes for bend in entry.bends], "moves"
        yield "moves", [move for pay in entry.pays for move in pay.moves], "moves"
    match entry:
        case Request():
            wants = entry.wants
            yield "person", [entry.person], "people"
            yield "licence", [entry.licence], "waters"
            yield "technique", [entry.technique], "techniques"
            yield "materials", entry.materials, "materials"
            yield "species", [wants.species], "species"
            yield "lure", [wants.lure], "lures"
            yield "ground", [wants.ground], "grounds"
        case Work():
            yield "materials", entry.materials, "materials"
        case Quirk():
            yield "fish", [entry.fish], "species"
        case Species():
            yield "water", [entry.water], "waters"
            yield "taste", [entry.taste], "lures"
            yield "likes", [entry.likes], "weathers"
            tempers = (entry.temper, *entry.phases)
            yield "moves", [move for temper in tempers for move in temper.moves], "moves"
        case Ground():
            yield "tables", entry.tables, "waters"
            yield "tables", [name for table in entry.tables.values() for name in table], "species"
        case Water():
            yield "rule", [entry.passage.rule], "water_rules"
            slots = [slot for row in entry.passage.recipe for slot in row]
            yield "recipe", [kind for slot in slots for kind in slot.split("|")], "stops"
        case Reach():
            yield "waters", entry.waters, "waters"
        case Move():
            yield "mimics", [entry.mimics], "moves"
        case Weather():
            yield "then", entry.then, "weathers"
        case Technique():
            yield "skill", [entry.skill], "skills"
        case Ability():
            yield "grounds", entry.grounds if isinstance(entry, Skill) else (), "grounds"
            yield "group", [entry.group], "professions"
            yield "attribute", [entry.attribute], "attributes"
        case Background():
            yield "skills", entry.primary + entry.major + entry.minor, "skills"
            yield "perks", entry.perks, "perks"
            yield "schools", entry.schools, "schools"
        case Perk():
            yield "excludes", entry.excludes, "perks"
        case Trait():
            yield "material", [entry.material], "materials"
            yield "bars", [entry.bars], "skills"
            yield "excludes", entry.excludes, "traits"
        case School():
            yield "skills", [*entry.skills, entry.admission.skill], "skills"
        case Condition():
            yield "conditions", [*entry.ignored_in, *entry.replaces, entry.worsens_to], "conditions"
            yield "waters", entry.caught.waters if entry.caught else (), "waters"
        case Creature():
            yield "skills", entry.skills, "abilities"
        case Boon():
            yield "request", [entry.request], "requests"
            yield "family", entry.families, "families"
        case LogbookPage():
            yield "id", [entry.id], "species"
        case Scene():
            yield from _scene_references(entry)


def _scene_references(scene: Scene) -> Iterator[Reference]:
    yield "kind", [scene.kind], "kinds of scene"
    yield "waters", scene.waters, "waters"
    yield "creature", [scene.creature], "creatures"
    yield "after", [scene.after, scene.unless, *(choice.after for choice in scene.choices)], "flags"
    for choice in scene.choices:
        yield "check", [choice.check.skill if choice.check else None], "abilities"
        if required := choice.requires:
            yield "requires", [required.family], "families"
            yield "requires", [required.technique], "techniques"
            yield "requires", [required.craft], "crafts"
        yield "then", [choice.success.then, choice.failure.then if choice.failure else None], "scenes"
