"""What a new angler can be made of."""

from collections.abc import Collection, Iterator

from game.engine import views
from game.engine.angler.creation import Design
from game.engine.catalog import Background, Catalog
from game.text.amounts import listed
from game.text.language import say
from game.text.reports.base import joined


def choices(catalog: Catalog, feats: Collection[str]) -> Iterator[str]:
    yield say("Choose a background, as in: slackwater new Ada ferryhand")
    for background in catalog.backgrounds.values():
        yield _background(catalog, background, feats)
    yield ""
    low, high = catalog.rules.growth.class_points
    yield say(
        "Or name 12 skills with --skills, and any of these with --perks. "
        "Their points must come to between {low} and {high}; more points make skills grow more slowly.",
        low=low,
        high=high,
    )
    for perk in catalog.perks.values():
        yield f"{perk.id} ({perk.points:+}): {say(perk.text)}"
    yield say("Skills: {skills}.", skills=listed(catalog.skills))


def _background(catalog: Catalog, background: Background, feats: Collection[str]) -> str:
    shut = views.design(catalog, Design(background.name, background.id), feats).refusal
    primary = listed(say(catalog.skills[skill].name) for skill in background.primary)
    return joined(
        f"{background.id}:",
        say(background.text),
        say("Primary skills: {skills}.", skills=primary),
        *(say(catalog.perks[perk].text) for perk in background.perks),
        shut and say(shut),
    )
