"""The angler's sheet."""

from game.engine import views
from game.engine.catalog import Ability, Perk, Trait
from game.engine.game import Game
from game.engine.views.of_angler import Tier
from game.phrase import N_
from game.text import effects
from game.text.amounts import duration, listed, percent, rank_name
from game.text.language import say
from game.text.reports.base import OfferLine, Report, joined

_TIERS: dict[Tier, str] = {
    "primary": N_("Primary skills: {skills}."),
    "major": N_("Major skills: {skills}."),
    "minor": N_("Minor skills: {skills}."),
    "other": N_("Other skills: {skills}."),
    "craft": N_("Crafts: {skills}."),
}


def angler(game: Game) -> Report:
    sheet, now = views.angler(game), views.status(game)
    yield joined(
        say(
            "{name}, {rank} {profession}. Level {level}; {done} of {needed} skill points towards the next.",
            name=now.name,
            rank=rank_name(game.catalog, now.rank),
            profession=now.profession,
            level=sheet.level,
            done=sheet.level_progress[0],
            needed=sheet.level_progress[1],
        ),
        sheet.background and say("Background: {background}.", background=sheet.background),
        sheet.ironman and say("Ironman, generation {generation}.", generation=sheet.generation),
        sheet.edited and say("This save has been edited by hand."),
    )
    for tier, template in _TIERS.items():
        yield say(
            template,
            skills=listed(_brief(game, one) for one in (*sheet.skills, *sheet.crafts) if one.tier == tier),
        )
    yield from _attributes(sheet)
    habits: tuple[Perk | Trait, ...] = (*sheet.perks, *sheet.traits)
    for habit in habits:
        yield say("{name:cap}: {text}", name=habit, text=say(habit.text))
    yield from _body(sheet)


def ability(game: Game, which: Ability) -> Report:
    sheet = views.angler(game)
    one = next(one for one in (*sheet.skills, *sheet.crafts) if one.ability is which)
    yield say("{name:cap}: {text}", name=_brief(game, one), text=say(which.does))
    gives = effects.stats(one.gives)
    yield joined(
        gives and say("Just now: {gives}.", gives=gives),
        say("Bonus on its checks: {bonus:+}.", bonus=one.check_bonus),
        one.lost_to_rust
        and say("Rust takes {points} off it, until you use it again.", points=one.lost_to_rust),
    )
    yield joined(
        say("To train it: {how}", how=say(which.trains)),
        say("It can rise no further.")
        if one.at_top
        else say("Practice: {progress} of {needed}.", progress=one.progress, needed=one.needed),
        one.barred_by and say("It never grows, because of a trait: {trait}.", trait=one.barred_by),
    )
    if one.taught_by:
        yield say("Taught by: {schools}.", schools=listed(say(school.name) for school in one.taught_by))


def _brief(game: Game, one: views.AbilityView) -> str:
    value = rank_name(game.catalog, one.rank) if one.tier == "craft" else one.value
    if one.ready and one.tier != "craft":
        return say("{skill} {value} (ready to rise)", skill=one.ability, value=value)
    return say(
        "{skill} {value} (rusty)" if one.lost_to_rust else "{skill} {value}", skill=one.ability, value=value
    )


def _attributes(sheet: views.AnglerView) -> Report:
    if sheet.points:
        yield say("You have {points} {points:point|points} to spend.", points=sheet.points)
    for one in sheet.attributes:
        text = say(
            "{name:cap}: {text}", name=f"{say(one.attribute.name)} {one.value}", text=say(one.attribute.does)
        )
        yield OfferLine(text, one.spend) if sheet.points else text


def _body(sheet: views.AnglerView) -> Report:
    yield joined(
        say(
            "Fatigue {fatigue}%, spirits {spirits:+}, bandages {bandages}.",
            fatigue=sheet.fatigue // 10,
            spirits=sheet.spirits,
            bandages=sheet.bandages,
        ),
        sheet.fitness < 1
        and say("Your skills work at {share} of their strength.", share=percent(sheet.fitness)),
    )
    for one in sheet.conditions:
        text = joined(
            say(
                "{state}. {cause} {cure}",
                state=one.condition,
                cause=say(one.condition.text),
                cure=say(one.condition.cure),
            ),
            one.minutes and say("{time} to go.", time=duration(one.minutes)),
            one.ignored and say("You do not feel it just now."),
        )
        yield OfferLine(text, sheet.bandage) if one.condition.bandage else text
    if sheet.thoughts:
        yield say("On your mind: {thought}", thought=say(sheet.thoughts[0].text))
