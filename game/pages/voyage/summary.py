"""How a voyage went: for its summary, for the journal, and for sharing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.engine import views
from game.engine.catalog import Catalog
from game.engine.events import Tried
from game.engine.state.fishing import BestCatch
from game.engine.state.homeward import Run
from game.engine.state.voyage import Ending, VoyageRecord
from game.engine.state.world import TICKS_A_SECOND
from game.pages.facts import Fact, Picture
from game.pages.fishing import price
from game.pages.voyage import boat, build
from game.pages.words import DOT, Ink, Sign, Toned, Words, bad, gold, good, joined, labelled, quiet, toned
from game.phrase import N_, Phrase
from game.text import amounts
from game.text.language import say
from game.text.narration.voyage import verdict_with_odds

# In a word, in a sentence, and in a colour.
_ENDINGS: dict[Ending, tuple[str, str, Ink]] = {
    "home": (N_("Home"), N_("{name} came home from {water}."), "good"),
    "finale": (N_("Home"), N_("{name} met the last fish on {water}, and let it go."), "great"),
    "wrecked": (N_("Wrecked"), N_("{name} was wrecked on {water}, and swam for it."), "bad"),
    "drowned": (N_("Drowned"), N_("{name} was wrecked on {water}, and did not come home."), "bad"),
    "abandoned": (N_("Given up"), N_("{name} gave up a voyage on {water}."), "quiet"),
}


@dataclass(frozen=True, slots=True)
class Route(Picture):
    record: VoyageRecord


@dataclass(frozen=True, slots=True)
class Wreckage(Picture):
    record: VoyageRecord


def picture(record: VoyageRecord) -> Picture:
    return Wreckage(record) if sank(record) else Route(record)


def ending(record: VoyageRecord) -> Words:
    word, _, ink = _ENDINGS[record.ending]
    return toned(say(word), ink)


def headline(catalog: Catalog, name: str, record: VoyageRecord) -> Toned:
    _, sentence, ink = _ENDINGS[record.ending]
    return Toned(
        say(sentence, name=record.forebear or name, water=catalog.waters[record.water]), ink, bold=True
    )


def in_brief(catalog: Catalog, name: str, record: VoyageRecord) -> Words:
    totals = say(
        "{rows} {rows:stop|stops}, {fish} {fish:fish|fish} and {coins} {coins:coin|coins}, in {time}.",
        rows=record.rows,
        fish=record.landed,
        coins=record.coins,
        time=amounts.play_time(record.seconds * TICKS_A_SECOND),
    )
    return joined([headline(catalog, name, record).words, _tide(record), totals], " ")


def takings(record: VoyageRecord) -> Words:
    """Tell what the voyage paid and what it lost, and how long it was."""
    lost = (
        bad(say("Lost to the water: {coins} {coins:coin|coins}.", coins=record.lost)) if record.lost else ""
    )
    if sank(record):
        paid = quiet(say("Saved: {coins} {coins:coin|coins}.", coins=record.coins))
    else:
        paid = Toned((amounts.coins(record.coins), Sign("", ".")), "great", bold=True)
    length = Phrase(
        "{rows} {rows:stop|stops} and {fish} {fish:fish|fish}, in {time}.",
        rows=record.rows,
        fish=record.landed,
        time=amounts.play_time(record.seconds * TICKS_A_SECOND),
    )
    return joined([paid, lost, length, _tide(record)], Sign("  ", " "))


def account(catalog: Catalog, record: VoyageRecord, met: bool = True) -> Iterator[Words]:
    """Tell what the boons earned, and what was `met` on the way."""
    if record.named_landed and record.ending != "finale":
        yield toned(Phrase("Landed {fish}.", fish=catalog.named_fish(record.water)[0]), "rare")
    if record.credits:
        yield from build.earnings(catalog, record.credits)
    elif boons := [catalog.recorded("boons", one) for one in record.boons]:
        aloud = Phrase("Boons: {boons}.", boons=amounts.listed(say(one.name) for one in boons))
        yield Sign(joined((boat.boon_name(catalog, one) for one in boons), "  "), aloud)
    if met and record.met:
        yield labelled(
            say("Met:"), joined((say(catalog.recorded("scenes", one).name) for one in record.met), DOT)
        )


def best_catch(catalog: Catalog, best: BestCatch) -> Words:
    """Name a run's best catch, and give its weight."""
    fish = amounts.fish_phrase(catalog.species[best.species], catalog.variants.get(best.variant or ""))
    return toned(
        Phrase("Best catch: {fish}, {weight}", fish=fish, weight=amounts.weight(best.grams)), "quiet"
    )


def best_in_words(catalog: Catalog, best: BestCatch) -> Words:
    return best_catch(catalog, best), quiet(", "), gold(amounts.coins(best.price)), quiet(".")


def replay_in_words(catalog: Catalog, best: BestCatch | None) -> Words:
    """Tell each step of the best catch's price, if the record has them."""
    if not best or not (beats := views.replay(catalog, best)):
        return ""
    return labelled(say("Its price:"), (amounts.coins(best.worth), "; ", price.count_aloud(beats), "."))


def route_glyphs(record: VoyageRecord) -> Words:
    return joined(map(boat.glyph, record.route), "─")


def to_share(catalog: Catalog, name: str, record: VoyageRecord, thrown: Sequence[Tried] = ()) -> list[Words]:
    """List the lines that are copied to the clipboard."""
    lines = [
        ("Slackwater  ", route_glyphs(record)),
        headline(catalog, name, record),
        *in_words(catalog, record),
    ]
    return lines + [verdict_with_odds(roll) for roll in thrown]


def in_words(catalog: Catalog, record: VoyageRecord) -> list[Words]:
    """Give the account with sentences in place of the pictures."""
    route = say("Route: {stops}.", stops=amounts.listed(map(boat.short_name, record.route)))
    best = best_in_words(catalog, record.best) if record.best else ""
    told = [takings(record), *account(catalog, record), route if record.route else "", best]
    return [words for words in told if words]


def sank(record: VoyageRecord) -> bool:
    return record.ending in ("wrecked", "drowned")


def lost_all(record: VoyageRecord) -> bool:
    return sank(record) and not record.coins


def way_back(catalog: Catalog, record: VoyageRecord, thrown: Sequence[Tried]) -> Iterator[Fact]:
    """Tell how each reach went, and after a wreck the swim."""
    if runs := [_run(catalog, run) for run in record.runs]:
        yield joined(runs, DOT)
    if sank(record):
        yield bad(say("The last plank gave way."))
        yield from (verdict_with_odds(swim) for swim in thrown[-1:])


def _run(catalog: Catalog, run: Run) -> Words:
    costs = [
        say("{count} {count:fish|fish} washed out", count=run.fish) if run.fish else "",
        say("{amount:+} {amount:coin|coins}", amount=-run.jettisoned) if run.jettisoned else "",
        say("{count:+} {count:plank|planks}", count=-run.planks) if run.planks else "",
    ]
    result = bad(joined(costs, ", ")) if any(costs) else good(say("no harm"))
    return say(catalog.recorded("reaches", run.kind).name), ": ", result


def _tide(record: VoyageRecord) -> Words:
    return Phrase("It was against tide {tide}.", tide=record.tide) if record.tide else ""
