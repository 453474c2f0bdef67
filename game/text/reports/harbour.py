"""The trainers, the inn and the quest board."""

from collections.abc import Sequence

from game.engine import views
from game.engine.catalog import School, Skill
from game.engine.game import Game
from game.text import things
from game.text.amounts import clock, coins, duration, listed, percent, play_time
from game.text.language import say
from game.text.reports.base import OfferLine, Report, joined


def trainers(game: Game) -> Report:
    town = views.trainers(game)
    yield joined(
        say(
            "A lesson takes {time}, and counts as practice. Members pay less.",
            time=duration(town.lesson_minutes),
        ),
        town.cooldown and say("You can take another in {time}.", time=duration(town.cooldown)),
    )
    for one in town.schools:
        skills = listed(say(lesson.skill.name) for lesson in one.lessons)
        yield joined(
            say("{school} ({id}).", school=one.school, id=one.school.id),
            one.member and say("You are a member."),
            not one.open and say("Shut just now."),
            skills and say("Teaches: {skills}.", skills=skills),
        )
    if not town.oath_taken:
        yield OfferLine(say("The Masters' oath lets skills pass their limit."), town.oath)


def school(game: Game, which: School) -> Report:
    town = views.trainers(game)
    one = next(one for one in town.schools if one.school is which)
    opens, shuts = which.hours
    hours = say("Open from {opens} to {shuts}.", opens=clock(60 * opens), shuts=clock(60 * shuts))
    yield joined(say(which.text), shuts - opens < 24 and hours)
    if not one.member:
        progress = which.admission.at and say("You are at {count}.", count=one.admission)
        yield OfferLine(joined(things.admission(game.catalog, which), progress), one.join)
    elif which.kind == "order":
        done, asked = town.office_progress
        yield (
            say("You hold an office here.")
            if town.office
            else say("Homecomings towards an office: {done} of {asked}.", done=done, asked=asked)
        )
    for lesson in one.lessons:
        text = joined(
            say(
                "{skill} {value}, {price}.",
                skill=lesson.skill,
                value=lesson.value,
                price=coins(lesson.offer.price),
            ),
            say("It is ready to rise already.")
            if lesson.ready
            else say("Chance that it earns a point: {chance}.", chance=percent(lesson.chance)),
        )
        yield OfferLine(text, lesson.offer)


def rest(game: Game) -> Report:
    inn = views.rest(game)
    yield say(
        "Fatigue {fatigue}%, awake for {hours} {hours:hour|hours}. Dawn in {dawn}, dusk in {dusk}.",
        fatigue=inn.fatigue // 10,
        hours=inn.awake,
        dawn=duration(inn.dawn_in),
        dusk=duration(inn.dusk_in),
    )
    yield (
        say("Ready to rise: {skills}.", skills=_skills(inn.rising))
        if inn.rising
        else say("No skill is ready to rise.")
    )
    if inn.rising_with_sleep:
        yield say("A night's sleep would also raise: {skills}.", skills=_skills(inn.rising_with_sleep))
    yield OfferLine(
        say("Skills can be checked in {time}; a shorter rest checks nothing.", time=duration(inn.check_in))
        if inn.check_in
        else say("Any rest now will check your skills."),
        inn.wait,
    )
    yield OfferLine(
        say("You will be sleepy after {time} more of play.", time=play_time(inn.sleepy_in))
        if inn.sleepy_in
        else say("A night's sleep clears fatigue and checks your skills."),
        inn.sleep,
    )


def quests(game: Game) -> Report:
    board = views.quests(game)
    if not board.today:
        yield say("There are no quests on the board.")
        return
    for one in board.today:
        text = say(
            "{quest}: done." if one.done else "{quest}: {progress} of {goal}, for {reward}.",
            quest=things.quest(one),
            progress=one.quest.progress,
            goal=one.quest.goal,
            reward=coins(one.quest.reward),
        )
        yield text if one.redraw.refusal else OfferLine(joined(text, say("You may swap it.")), one.redraw)
    yield say("All of them together pay {bonus} more.", bonus=coins(board.bonus))


def _skills(skills: Sequence[tuple[Skill, int]]) -> str:
    return listed(say("{skill} to {value}", skill=skill, value=value + 1) for skill, value in skills)
