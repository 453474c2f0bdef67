"""The events that stop play: a page of the logbook, the ending, a night's results and a drowning."""

from collections.abc import Iterator, Sequence

from game.engine import events, views
from game.engine.catalog import Catalog, LogbookPage
from game.engine.game import Game
from game.engine.identity import Heirloom
from game.pages.fishing import KeyNamer
from game.pages.page import Entry, Page
from game.pages.words import Colour, Sign, Toned, Words, gold, named, names, quiet, toned
from game.phrase import N_, Phrase
from game.text import amounts
from game.text.language import say
from game.text.narration import narrate, narrate_all

_OLD_INK = Colour("#e8d8b0")
_IN_SIGHT = 20  # fish: a longer count would only daunt
HEIRLOOMS: dict[Heirloom, str] = {"rod": N_("The rod"), "lure": N_("The lure"), "boat": N_("The boat")}


def premise(game: Game) -> list[Words]:
    """Why the angler is here, in three lines, and what to do first."""
    lines = (
        N_("Your grandfather has left you his rod, a rowing boat and a logbook with its last pages gone."),
        N_("For forty years he went after one pale fish, and they say that he never landed it."),
        N_("Five waters lie between you and the truth of that. This one is the River."),
    )
    return [*map(handwriting, lines), "", gold(say("First: catch a few fish."))]


def next_step(game: Game) -> Words:
    """Say what the story asks for next."""
    if views.status(game).challenge:
        return ""
    if not (story := views.story(game)):
        tide = views.tide_to_win(game)
        words = say("Win a voyage on tide {tide}.", tide=tide) if tide else ""
    elif story.fish_first > _IN_SIGHT:
        words = say(
            "Learn to fish. Then go after {fish}, the great fish of {water}.",
            fish=story.fish,
            water=story.water,
        )
    elif story.fish_first:
        words = say(
            "Land {count} more {count:fish|fish}, and you will be ready to go after {fish}.",
            count=story.fish_first,
            fish=story.fish,
        )
    elif story.licensed and story.water is not views.status(game).water:
        words = say(
            "Sail from the shop to {water}, and seek {fish} on a voyage.", water=story.water, fish=story.fish
        )
    elif story.licensed:
        words = say(story.page.step)
    else:
        words = say(
            "Buy a licence for {water}, and look there for {fish}.", water=story.water, fish=story.fish
        )
    return words and toned(words, _OLD_INK)


def logbook_title(page: LogbookPage) -> Words:
    return (
        Toned(say(page.name), "great", bold=True),
        Sign("  ", ", "),
        quiet(say("from Grandfather's logbook")),
    )


def handwriting(prose: str) -> Words:
    """A paragraph of the logbook. It is translated here."""
    return Toned(say(prose), _OLD_INK, italic=True)


def the_end(game: Game) -> list[Words]:
    """What follows the logbook's last page. The first paragraph can stand alone, while the fish swims off."""
    status, last = views.status(game), game.catalog.last_fish
    career = Phrase(
        "{name}: {fish} {fish:fish|fish} landed in {time}, and one let go.",
        name=status.name,
        fish=sum(one.landed for one in views.journal(game).species if one.species is not last),
        time=amounts.play_time(status.played),
    )
    return [
        say(
            "The hook comes out as if it had been waiting to be asked. He lies there a moment longer, out "
            "of politeness, and goes."
        ),
        toned(say("A long way off, somebody has left a light on."), _OLD_INK),
        "",
        (Toned(say("The End"), "great", bold=True), Sign("  ", ". "), career),
        quiet(say("The water is still there. Ten tides, each harder, now wait on the chart.")),
    ]


def ceremony_title(happened: Sequence[events.Event]) -> Words:
    slept = any(isinstance(event, events.Slept) for event in happened)
    title = say("You wake knowing a little more.") if slept else say("It has had time to sink in.")
    return Toned(title, "great", bold=True)


def skill_risen(catalog: Catalog, rose: events.SkillRose) -> list[Words]:
    """The cells of a skill's row. The last says what the skill does, and can be left out."""
    return [
        gold("▲"),
        toned(named(rose.skill), Colour(catalog.professions[rose.skill.group].colour)),
        quiet(f"{rose.value - 1:>3} →"),
        Toned(f"{rose.value:<4}", "bright", bold=True),
        quiet(say(rose.skill.does)),
    ]


def ceremony_news(happened: Sequence[events.Event], key: KeyNamer) -> Iterator[Words]:
    """What a rest brought besides skills: levels, told as one, and a new profession."""
    if levels := [one for one in happened if isinstance(one, events.LevelReached)]:
        as_one = events.LevelReached(levels[-1].level, sum(one.points for one in levels))
        yield from (gold(remark.phrase) for remark in narrate_all([as_one]))
        yield where_to_spend_points(key)
    if opened := [one.technique for one in happened if isinstance(one, events.TechniqueOpened)]:
        words = Phrase(
            "To learn at the trainers' ({key}): {names}.", key=key("trainers"), names=names(opened)
        )
        yield toned(words, "great", names="rare")
    for one in happened:
        if isinstance(one, events.PlaceOpened) and (remark := narrate(one)):
            yield gold(remark.phrase)
        if isinstance(one, events.ProfessionChanged) and (remark := narrate(one)):
            yield toned(remark.phrase, profession=Colour(one.profession.colour))


def where_to_spend_points(key: KeyNamer) -> Words:
    return gold(Phrase("Spend them on the angler's page: {key}.", key=key("angler")))


def gravestone(game: Game) -> list[Words]:
    status = views.status(game)
    found = sum(bool(one.landed) for one in views.journal(game).species)
    return [
        Toned(status.name, "bright", bold=True),
        quiet(Phrase("Lost on {water:prep}, day {day}", water=status.water, day=status.day)),
        quiet(Phrase("Level {level}, {count} {count:species|species}", level=status.level, count=found)),
        Toned(say(status.epitaph or ""), "great", italic=True),
    ]


def heirlooms_page(game: Game) -> Page:
    """What an heir may keep."""
    kept = views.heirlooms(game)
    entries = [
        Entry(
            say(label),
            [gold(amounts.listed(say(one.name) for one in kept[key]) or say("no fittings"))],
        )
        for key, label in HEIRLOOMS.items()
    ]
    return Page("heirlooms", say("The journal is theirs, and one thing more:"), entries)
