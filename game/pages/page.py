"""A page, and the entries that are its rows."""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any

from game.engine.views import Offer
from game.pages.facts import Details, Facts, warnings_in
from game.pages.words import Words
from game.phrase import Phrase


@dataclass(slots=True)
class Entry:
    """One row of a list, the facts that explain it, and what choosing it does."""

    label: Words
    cells: Sequence[Words] = ()  # short values, in columns after the label
    facts: Facts = ()
    _: KW_ONLY
    key: str = ""  # the cursor follows it when a page is rebuilt, and the line mode finds the entry by it
    offer: Offer | None = None  # choosing it gives this command,
    opens: str = ""  # or turns to the page or entry with this key,
    action: str = ""  # or runs this action of the screen
    verb: Phrase | None = None  # what choosing it does, with any price
    refusal: Phrase | None = None  # why it cannot be chosen; by default the offer's reason
    subject: Any = None  # what it is about, for a screen that does more than choose it
    room: str = ""  # its own picture above the list, in place of the page's
    dim: bool = False
    heading: bool = False  # it names the rows under it, and cannot be chosen
    extra: bool = False  # it is listed only on request: by “more”, or in harbour by the key for details

    def __post_init__(self) -> None:
        self.facts = tuple(self.facts)
        self.refusal = self.refusal or (self.offer.refusal if self.offer else None)

    @property
    def warnings(self) -> list[Phrase]:
        return warnings_in(self.facts)


@dataclass(slots=True)
class Page:
    key: str
    title: str = ""
    entries: Iterable[Entry] = ()
    facts: Facts = ()  # told before the entries
    room: str = ""  # the picture above the list
    start: str = ""  # the key of the entry on which the cursor begins
    scrolls: bool = False  # its list has no bound, so the screen need not make room for all of it
    run_on: bool = False  # the line mode reads a heading and the bare rows under it as one line

    def __post_init__(self) -> None:
        self.entries, self.facts = tuple(self.entries), tuple(self.facts)

    @property
    def warnings(self) -> list[Phrase]:
        return warnings_in(self.facts)


def in_brief(pages: Iterable[Page]) -> list[Page]:
    """Leave out the Details, the extra entries, and any page that then has no entries."""

    def kept(facts: Facts) -> Facts:
        return [fact for fact in facts if not isinstance(fact, Details)]

    return [
        replace(page, entries=entries, facts=kept(page.facts))
        for page in pages
        if (entries := [replace(one, facts=kept(one.facts)) for one in page.entries if not one.extra])
    ]


def find_entry(pages: Iterable[Page], key: str) -> Entry:
    return next(entry for page in pages for entry in page.entries if entry.key == key)
