"""The angler on a voyage: what rowing on would bring, and the kit's page."""

from collections.abc import Iterator

from game.engine import views
from game.engine.game import Game
from game.engine.views import BodyView
from game.pages import home, kit
from game.pages.angler import body as sheet
from game.pages.facts import Alert, Details, Extra, Fact
from game.pages.page import Entry, Page
from game.pages.words import Sign, Words, bad, gold, labelled, named
from game.phrase import Phrase
from game.text import amounts
from game.text.language import say

_VOYAGE_HOURS, _VOYAGE_FATIGUE = 14, 250  # as a rule


def forebodings(body: BodyView) -> Iterator[Fact]:
    """Name the conditions that the next leg may bring, and those that are sure to come soon."""
    risks = [say(one.name).lower() for one, _ in body.exposures]
    risks += [say("{condition} soon", condition=say(one.name).lower()) for one in body.looming]
    if risks:
        yield labelled(say("Risk:"), gold(amounts.listed(risks)))
    if body.exposures:
        yield Details(amounts.listed(f"{named(one)} {chance}%" for one, chance in body.exposures))


def before_setting_out(body: BodyView) -> Iterator[Fact]:
    """Warn an angler who would not last a voyage."""
    if body.drowsy_in < _VOYAGE_HOURS:
        yield gold(
            Phrase("Awake for {hours} h: you will be drowsy out there. Sleep cures it.", hours=body.awake)
        )
    elif body.fatigue + _VOYAGE_FATIGUE >= body.tired_at:
        yield gold(say("You will tire out there. Rest cures it."))


def weary_warning(game: Game) -> Words:
    """Warn, in a fight, of what a push may cost besides."""
    return bad(say("You are weary: a slip will hurt you.")) if views.body(game).slips_wound else ""


def kit_page(game: Game) -> Page:
    """List the kit, the harbour's help and the bandages, and then whatever ails the angler."""
    angler = views.angler(game)
    entries = list(kit.ware_entries(views.kit(game)))
    calls = home.calls_page(game) if views.harbour_works(game).calls else Page("")
    entries += [entry for entry in calls.entries if entry.offer]
    entries.append(
        Entry(
            say("Bandages"),
            [str(angler.bandages)],
            [Extra(say("One cures every wound at once, and trains Medical. The shop sells them."))],
            key="bandage",
            offer=angler.bandage,
            dim=bool(angler.bandage.refusal),
            extra=bool(angler.bandage.refusal),
        )
    )
    for held in angler.conditions:
        share, left = sheet.skill_left(held), amounts.duration(held.minutes) if held.minutes else ""
        facts: list[Fact] = [say(held.condition.text), labelled(f"{say('Cure')}:", sheet.cure(held))]
        facts += [Alert(Phrase("It leaves {share} of every skill.", share=share))] if share else []
        entries.append(Entry((Sign(gold("! ")), named(held.condition)), [left], facts, action="back"))
    opening = say(
        "Each thing is spent once. What you do not spend, you keep."
        if views.kit(game).wares
        else "Nothing to spend. The bench makes flies, dishes and more."
    )
    return Page("kit", entries=entries, facts=calls.facts or [Extra(opening)], scrolls=True)
