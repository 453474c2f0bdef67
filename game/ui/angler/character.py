"""The page of the angler's sheet for who they are: background, profession, traits and thoughts."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from rich.text import Text

from game.engine.catalog import Catalog, Perk, Trait
from game.engine.views import AnglerView, StatusView
from game.phrase import N_, Phrase
from game.text.language import say
from game.ui import theme
from game.ui.widgets import Row, notes
from game.ui.widgets.list_detail import Item
from game.ui.widgets.notes import Notes

REFLEXES = (N_("very quick"), N_("quick"), N_("average"), N_("slow"), N_("very slow"))
IRONMAN = N_("A wreck can drown you. An heir goes on with the journal and one heirloom.")


def multiplier(value: Fraction) -> str:
    whole, hundredths = divmod(round(value * 100), 100)
    return "×" + say("{whole}.{decimals}", whole=whole, decimals=f"{hundredths:02}")


def perk_points(perk: Perk) -> Text:
    return Text(f"{perk.points:+}", theme.GOOD if perk.points > 0 else theme.BAD)


def explain_perk(perk: Perk) -> Notes:
    yield notes.heading(notes.named(perk), say("advantage") if perk.points > 0 else say("drawback"))
    yield say(perk.text)
    yield ""
    yield notes.quiet(
        say("You pay for it: skills need more use.")
        if perk.points > 0
        else say("It pays you back: skills need less use.")
    )


def rows(catalog: Catalog, sheet: AnglerView, status: StatusView) -> Iterator[Row]:
    background = notes.named(sheet.background) if sheet.background else say("Your own")
    profession = Text(notes.named(status.profession), status.profession.colour)
    yield Row(
        say("Background"), background, value=Item("background", partial(_background, background, sheet))
    )
    yield Row(say("Profession"), profession, value=Item("profession", partial(_profession, catalog, status)))
    yield Row(say("Level"), str(sheet.level), value=Item("level", partial(_level, sheet)))
    yield Row(say("Thoughts"), f"{sheet.spirits:+}", value=Item("thoughts", partial(_thoughts, sheet)))
    yield Row(say("Traits"), heading=True)
    for trait in sheet.traits:
        yield Row(notes.named(trait), value=Item(f"trait:{trait.id}", partial(_trait, catalog, trait)))
    if sheet.perks:
        yield Row(say("Advantages and drawbacks"), heading=True)
    for perk in sheet.perks:
        yield Row(notes.named(perk), perk_points(perk), value=Item(perk.id, partial(explain_perk, perk)))


def _background(name: str, sheet: AnglerView) -> Notes:
    yield notes.heading(name)
    if sheet.background:
        yield notes.flavour(sheet.background.text)
    yield ""
    facts = [
        (say("Class multiplier"), multiplier(sheet.class_multiplier)),
        (say("Reflexes"), say(REFLEXES[sheet.reflexes])),
        (say("Favourite material"), say(sheet.favourite.name)),
    ]
    if sheet.generation > 1:
        facts.append((say("Generation"), str(sheet.generation)))
    yield notes.figures(facts)
    yield ""
    yield notes.quiet(say("The lower the multiplier, the less use a skill needs to rise."))
    if sheet.ironman:
        yield ""
        yield notes.warning(Phrase("Ironman. {risk}", risk=Phrase(IRONMAN)))
    if sheet.edited:
        yield ""
        yield notes.quiet(say("This save has been edited by hand."))


def _profession(catalog: Catalog, status: StatusView) -> Notes:
    profession = status.profession
    yield notes.heading(notes.named(profession), colour=profession.colour)
    yield say("People call you after whatever you rank highest in, unless you hold an office.")
    abilities = (*catalog.skills.values(), *catalog.crafts.values())
    if own := [one for one in abilities if one.group == profession.id]:
        yield ""
        yield notes.quiet(say("Its skills: {skills}.", skills=notes.names(own)))
    yield ""
    yield Text("  ").join(Text(notes.named(one), one.colour) for one in catalog.professions.values())


def _level(sheet: AnglerView) -> Notes:
    yield notes.heading(say("Level {level}", level=sheet.level))
    yield notes.progress(*sheet.level_progress, colour=theme.GOLD)
    yield ""
    yield say("Your three primary skills, best two majors and best minor make your level.")
    yield ""
    yield notes.quiet(say("Each level gives attribute points, and makes skills a little slower to rise."))


def _thoughts(sheet: AnglerView) -> Notes:
    colour = theme.BAD if sheet.spirits < 0 else theme.GOOD
    yield notes.heading(
        say("Spirits"),
        Text.assemble(notes.meter(sheet.spirits + 100, 200, 12, colour), f" {sheet.spirits:+}"),
    )
    yield notes.quiet(say("If they sink far enough, you will throw a tantrum."))
    yield ""
    if not sheet.thoughts:
        yield notes.quiet(say("Nothing on your mind yet."))
    yield notes.figures(
        (
            (
                Text(f"{one.spirits:+}", theme.BAD if one.spirits < 0 else theme.GOOD),
                Text(say(one.text), "italic"),
            )
            for one in sheet.thoughts
        ),
        right=[0],
    )


def _trait(catalog: Catalog, trait: Trait) -> Notes:
    yield notes.heading(notes.named(trait), say("trait"))
    yield notes.flavour(trait.text)
    yield ""
    yield say("You were born so. It colours your thoughts, and never changes.")
    if trait.bars:
        yield ""
        yield notes.warning(Phrase("{skill} will never grow.", skill=catalog.skills[trait.bars]))
