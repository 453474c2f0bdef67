"""Remarks on time, growth, feelings and the journal."""

from functools import reduce

from game.engine import events
from game.phrase import Phrase
from game.text.amounts import duration, rank_phrase, weight
from game.text.narration.remark import Remark

# One notice serves for all skills: they rust together, and the angler's page says which.
RUSTING = Remark(Phrase("Unused skills are getting rusty. A little use will mend them."), "quiet")


def remark(event: events.Event) -> Remark | None:
    return (
        _on_time(event)
        or _on_growth(event)
        or _on_techniques(event)
        or _on_the_body(event)
        or _on_the_journal(event)
    )


def _on_time(event: events.Event) -> Remark | None:
    match event:
        case events.LightChanged(True):
            return Remark(Phrase("Night falls, and other fish come out."), "quiet")
        case events.LightChanged(False):
            return Remark(Phrase("Dawn. The day's fish are back."), "quiet")
        case events.WeatherChanged(weather):
            return Remark(
                Phrase("{weather:cap}. {text}", weather=weather, text=Phrase(weather.text)), "quiet"
            )
        case events.Slept(hours):
            return Remark(Phrase("You sleep for {hours} {hours:hour|hours}.", hours=hours))
        case events.Travelled(water):
            return Remark(Phrase("You tie up at {water}.", water=water))
        case events.RestEnded("wait", minutes):
            return Remark(Phrase("You let {time} go by.", time=duration(minutes)), "quiet")
    return None


def _on_growth(event: events.Event) -> Remark | None:
    match event:
        case events.SkillsChecked(0, False):
            return Remark(Phrase("No skill has had enough practice to rise yet."), "quiet")
        case events.SkillReady(skill):
            return Remark(Phrase("{skill}: ready to rise.", skill=skill), "quiet")
        case events.SkillRose(skill, value, False):
            return Remark(Phrase("{skill} rises to {value}.", skill=skill, value=value), "good")
        case events.SkillsRoseAfloat(skills):
            risen = [Phrase("{skill} {value}", skill=skill, value=value) for skill, value in skills]
            listed = reduce(lambda first, last: Phrase("{first}, {last}", first=first, last=last), risen)
            return Remark(Phrase("Skills have risen: {skills}.", skills=listed), "good")
        case events.LevelReached(level, points):
            reached = Phrase(
                "Level {level}! You have {points} more {points:point|points} to spend.",
                level=level,
                points=points,
            )
            return Remark(reached, "great")
        case events.AttributeRose(attribute, value):
            return Remark(Phrase("{attribute} grows to {value}.", attribute=attribute, value=value), "good")
        case events.RankReached(craft, 0) if craft.group == "angler":
            return None  # it is taken up by fishing, in the first minutes, and can wait for its first rank
        case events.RankReached(craft, 0):
            return Remark(Phrase("You have taken up a craft: {craft}.", craft=craft), "good")
        case events.RankReached(craft, _, title, beyond):
            rank = rank_phrase(title, beyond)
            return Remark(Phrase("{craft} reaches a new rank: {rank}.", craft=craft, rank=rank), "good")
        case events.RustChanged(ability, 0):
            return Remark(Phrase("{skill}: the last of the rust is off.", skill=ability), "good")
        case events.RustChanged(ability, layers, True):
            shed = Phrase(
                "{skill} is coming back: {count} {count:layer|layers} of rust left.",
                skill=ability,
                count=layers,
            )
            return Remark(shed, "quiet")
        case events.RustChanged():
            return RUSTING
        case events.ProfessionChanged(profession):
            return Remark(Phrase("People have begun to call you {profession}.", profession=profession))
    return None


def _on_techniques(event: events.Event) -> Remark | None:
    match event:
        case events.TechniqueOpened(technique):
            return Remark(
                Phrase("The trainers can now teach you: {technique}.", technique=technique), "great"
            )
        case events.TechniqueLearnt(technique, True):
            return Remark(Phrase("Learnt and carried: {technique}.", technique=technique), "great")
        case events.TechniqueLearnt(technique):
            learnt = Phrase("Learnt: {technique}. Set another aside to carry it.", technique=technique)
            return Remark(learnt, "great")
        case events.TechniqueCarried(technique, True):
            return Remark(Phrase("Carried: {technique}.", technique=technique), "good")
        case events.TechniqueCarried(technique):
            return Remark(Phrase("Set aside: {technique}.", technique=technique))
        case events.PlaceOpened(places):
            room = Phrase("You can now carry {count} {count:technique|techniques}.", count=places)
            return Remark(room, "great")
    return None


def _on_the_body(event: events.Event) -> Remark | None:
    match event:
        case events.ConditionBegan(condition) if condition.id == "trance":
            return Remark(Phrase("{state}! {cause}", state=condition, cause=Phrase(condition.text)), "great")
        case events.ConditionBegan(condition) if condition.leaves != (1, 1):
            share, cure = 100 * condition.leaves[0] // condition.leaves[1], Phrase(condition.cure)
            weakened = Phrase(
                "{state}: your skills work at {share}%. {cure}", state=condition, share=share, cure=cure
            )
            return Remark(weakened, "bad")
        case events.ConditionBegan(condition):
            cause, cure = Phrase(condition.text), Phrase(condition.cure)
            return Remark(Phrase("{state}. {cause} {cure}", state=condition, cause=cause, cure=cure), "bad")
        case events.ConditionEnded(condition) if condition.over:
            return Remark(Phrase(condition.over), "quiet")
        case events.Bandaged():
            return Remark(Phrase("You tie the bandage off with your teeth."), "good")
        case events.Mused(text):
            return Remark(Phrase("You think: “{thought}”", thought=Phrase(text)), "quiet")
        case events.Inherited(name):
            return Remark(Phrase("{name} takes up the rod, and the journal.", name=name), "great")
    return None


def _on_the_journal(event: events.Event) -> Remark | None:
    match event:
        case events.SpeciesFound(species):
            return Remark(Phrase("A new species: {fish}!", fish=species), "great")
        case events.SpeciesArrived(species):
            return Remark(Phrase("A newcomer has been seen further out: {fish}.", fish=species), "great")
        case events.SpeciesMastered(species):
            return Remark(
                Phrase("You know this one well: {fish}. Small ones can now be hauled in.", fish=species),
                "great",
            )
        case events.RecordSet(species, grams):
            return Remark(
                Phrase("A new record: {fish}, {weight}.", fish=species, weight=weight(grams)), "good"
            )
        case events.RivalBeaten(rival, species, grams):
            beaten = Phrase(
                "That beats {rival}'s record: {fish}, {weight}!",
                rival=rival,
                fish=species,
                weight=weight(grams),
            )
            return Remark(beaten, "great")
        case events.RumourHeard(None):
            return Remark(Phrase("The gossip is all of fish that you know already."), "quiet")
        case events.RumourHeard(species):
            return Remark(Phrase("A rumour for the journal: where to find the {fish}.", fish=species), "good")
        case events.MoveLearnt(move):
            return Remark(Phrase("New: {move}. {advice}", move=move, advice=Phrase(move.advice)))
        case events.PageFound(page, False):
            return Remark(Phrase("A page of the logbook: {page}.", page=page), "great")
        case events.PageFound():
            return Remark(Phrase("The logbook is whole again."), "great")
        case events.FeatEarned(feat):
            return Remark(Phrase("Feat earned: {feat}. {text}", feat=feat, text=Phrase(feat.text)), "great")
    return None
