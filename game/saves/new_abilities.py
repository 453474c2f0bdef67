"""Give a save the skills and attributes that were added since it was written."""

from game.engine.catalog import Catalog
from game.engine.state import State
from game.engine.state.angler import AttributeState, SkillState


def add_new_abilities(catalog: Catalog, state: State) -> None:
    """Give the angler each missing skill and attribute, as a beginner has it. Crafts need no entry."""
    rules, upbringing = catalog.rules.growth, state.upbringing
    # A skill that the angler was brought up in cannot be new, so its absence is left to be refused.
    old = {*upbringing.primary, *upbringing.major, *upbringing.minor}
    state.skills = {
        skill: state.skills.get(skill) or SkillState(value=int(rules.other.mean))
        for skill in catalog.skills
        if skill in state.skills or skill not in old
    }
    state.attributes = {
        name: state.attributes.get(name) or AttributeState(value=rules.attribute_start)
        for name in catalog.attributes
    }
