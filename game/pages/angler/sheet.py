"""The four pages of the angler's sheet: skills, crafts, the body and the character."""

from collections.abc import Iterator
from itertools import groupby

from game.engine import views
from game.engine.catalog import Catalog
from game.engine.game import Game
from game.pages import techniques
from game.pages.angler import abilities, body, character
from game.pages.facts import Facts
from game.pages.page import Entry, Page
from game.pages.words import Colour, Gauge, Sign, Toned, Words, bad, gold, named, quiet, toned
from game.text import amounts
from game.text.language import say


def pages(game: Game) -> list[Page]:
    sheet, status, catalog = views.angler(game), views.status(game), game.catalog
    health = body.entries(sheet, catalog.rules.body, views.body(game))
    crafts = [_ability(catalog, one, sheet, amounts.rank_name(catalog, one.rank)) for one in sheet.crafts]
    who = [*_caption(catalog, sheet, status), techniques.goal(views.techniques(game))]
    again: Facts = [Sign(line) for line in who]  # every page shows it, and only the first reads it out
    return [
        Page("skills", say("Skills"), _skills(catalog, sheet), who, "home", run_on=True),
        Page("crafts", say("Crafts"), crafts, again, "home", run_on=True),
        Page("body", say("Body"), health, again, "home", start=_start(sheet), run_on=True),
        Page("self", say("Self"), character.entries(catalog, sheet, status), again, "home", run_on=True),
    ]


def _start(sheet: views.AnglerView) -> str:
    """The bandage if one would help, or else an attribute that can take a point."""
    if not sheet.bandage.refusal:
        return "bandage"
    return next((one.attribute.id for one in sheet.attributes if not one.spend.refusal), "")


def _caption(catalog: Catalog, sheet: views.AnglerView, status: views.StatusView) -> list[Words]:
    rank = amounts.rank_name(catalog, status.rank)
    title = say("{rank} {profession}", rank=rank, profession=status.profession)
    points = (Sign(" ", ", "), gold(say("{count} to spend", count=sheet.points))) if sheet.points else ""
    return [
        (
            Toned(status.name, "bright", bold=True),
            Sign("  ", ", "),
            toned(title, Colour(status.profession.colour)),
        ),
        (
            quiet(say("Level {level}", level=sheet.level)),
            Sign((" ", Gauge(*sheet.level_progress, 10, "great"))),
            points,
        ),
    ]


def _skills(catalog: Catalog, sheet: views.AnglerView) -> Iterator[Entry]:
    for tier, skills in groupby(sheet.skills, lambda skill: skill.tier):
        yield Entry(say(abilities.TIERS[tier]), heading=True)
        yield from (_ability(catalog, one, sheet, str(one.value)) for one in skills)


def _ability(catalog: Catalog, view: views.AbilityView, sheet: views.AnglerView, value: str) -> Entry:
    rust = Sign(toned(" " + "~" * view.rust, "rust"), f" ({say('Rusty').lower()})") if view.rust else ""
    figure: Words = (" ", value)
    if view.effect < view.value:
        aloud = say("{value}, works as {effect}", value=value, effect=view.effect)
        figure = Sign((bad(f"({view.effect})"), figure), aloud)
    return Entry(
        (named(view.ability), rust),
        [figure, abilities.nearness(view)],
        abilities.facts(catalog, view, sheet),
        key=view.ability.id,
    )
