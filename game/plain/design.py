"""Lists what a new angler can be made of, with the ids that `slackwater new` takes."""

from collections.abc import Collection, Iterator

from game.engine.catalog import Background, Catalog, Perk
from game.pages.design import choices as pages
from game.pages.design.draft import Draft
from game.pages.page import Entry
from game.plain.lines import written
from game.text.amounts import listed
from game.text.language import say


def choices(catalog: Catalog, feats: Collection[str]) -> Iterator[str]:
    draft = Draft(catalog, feats)
    yield say("Choose a background, as in: slackwater new Ada ferryhand")
    yield from _by_id(pages.backgrounds(draft))
    yield ""
    low, high = catalog.rules.growth.class_points
    yield say(
        "Or name 12 skills with --skills, and any of these with --perks. "
        "Their points must come to between {low} and {high}; more points make skills grow more slowly.",
        low=low,
        high=high,
    )
    yield from _by_id(pages.perks(draft))
    yield say("Skills: {skills}.", skills=listed(catalog.skills))


def _by_id(entries: Iterator[Entry]) -> Iterator[str]:
    for entry in entries:
        if isinstance(entry.subject, Background | Perk):
            entry.label = entry.subject.id
            yield from written([entry])
