"""The four pages of a new angler, and the first of them: begin, reflexes and ironman."""

from collections.abc import Iterator

from game.engine.views import DesignView
from game.pages.angler.character import IRONMAN, REFLEXES
from game.pages.design import choices
from game.pages.design.draft import Draft
from game.pages.facts import Alert, Facts, Figures, Heading, flavour, scene_setting
from game.pages.page import Entry, Page
from game.pages.words import Toned, Words, bad, multiplier, quiet, toned
from game.phrase import Phrase
from game.text.language import say


def pages(draft: Draft, preview: DesignView) -> list[Page]:
    inherits = scene_setting(say("Grandfather left you a rod, a boat and most of a logbook."))
    own = scene_setting(say("Change anything here and the background is your own, with no guild."))
    cost = Phrase(
        "{points:+} points: skills need {multiplier} the use.",
        points=preview.class_points,
        multiplier=multiplier(preview.class_multiplier),
    )
    costs = Alert(preview.refusal) if preview.refusal else toned(cost, multiplier="great")
    return [
        Page("start", say("Start"), _start(draft, preview), [inherits], "home"),
        Page("pasts", say("Past"), choices.backgrounds(draft), [inherits], "home"),
        Page("skills", say("Skills"), choices.skills(draft), [own], "home"),
        Page("perks", say("Perks"), choices.perks(draft), [costs], "home"),
    ]


def standing(draft: Draft, preview: DesignView) -> Words:
    words = Phrase(
        "{background}, class multiplier {multiplier}",
        background=draft.title,
        multiplier=multiplier(preview.class_multiplier),
    )
    return toned(words, "quiet", multiplier="great")


def _start(draft: Draft, preview: DesignView) -> Iterator[Entry]:
    facts, change = list(_so_far(draft)), Phrase("Change")
    begin = Toned(say("Begin"), "great", bold=True)
    yield Entry(begin, (), facts, key="begin", verb=Phrase("Go down to the river"), refusal=preview.refusal)
    yield Entry("", heading=True)
    others, present = Phrase("See the others"), f"background:{draft.background.id}"
    yield Entry(say("Background"), [draft.title], facts, key="past", opens=present, verb=others)
    yield Entry(
        say("Build your own"), (), facts, key="own", opens="skills", verb=Phrase("Choose skills and perks")
    )
    reflexes = say(REFLEXES[draft.reflexes])
    yield Entry(say("Reflexes"), [reflexes], _reflexes(reflexes, preview), key="reflexes", verb=change)
    final = quiet(say("Without it, a wreck costs only the hold. It cannot be changed later."))
    facts = [Heading(say("Ironman")), say(IRONMAN), "", final]
    yield Entry(
        say("Ironman"), [bad(say("yes")) if draft.ironman else say("no")], facts, key="ironman", verb=change
    )


def _so_far(draft: Draft) -> Facts:
    yield Heading(draft.title)
    if not draft.own:
        yield flavour(draft.background.text)
    yield ""
    yield choices.summary(
        draft.catalog, draft.tiers, draft.perks, () if draft.own else draft.background.schools
    )


def _reflexes(reflexes: str, preview: DesignView) -> Facts:
    yield Heading(say("Reflexes"), reflexes)
    yield say("Quick anglers learn faster, but get less warning of what a fish will do.")
    yield ""
    rows = [
        (say("Uses that count"), f"{preview.uses_counted}%"),
        (say("Warning of moves"), f"{preview.tells:+}%"),
    ]
    yield Figures(rows, right=[1])
