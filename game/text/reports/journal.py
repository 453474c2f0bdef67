"""The journal: species, moves, feats, the logbook, past voyages, rivals and accounts."""

from game.engine import views
from game.engine.catalog import LogbookPage, Species, Water
from game.engine.game import Game
from game.phrase import Phrase
from game.text import things
from game.text.amounts import clock, listed, play_time, weight
from game.text.language import say
from game.text.reports.base import Report, joined


def journal(game: Game) -> Report:
    pages = views.journal(game).species
    for water in game.catalog.waters.values():
        natives = [one for one in pages if one.species.water == water.id]
        found = [say(one.species.name) for one in natives if one.landed]
        yield joined(
            say("{water:cap}: {found} of {all} species.", water=water, found=len(found), all=len(natives)),
            found and say("Found: {fish}.", fish=listed(found)),
        )


def natives(game: Game, water: Water) -> Report:
    for one in views.journal(game).species:
        if one.species.water != water.id:
            continue
        if one.record:
            yield say(
                "{fish:cap}: {count} landed, the best {weight}.",
                fish=one.species,
                count=one.landed,
                weight=weight(one.record),
            )
        else:
            yield _missing(game, one)


def species(game: Game, which: Species) -> Report:
    one = next(one for one in views.journal(game).species if one.species is which)
    if not one.record or not one.record_at:
        yield _missing(game, one)
        return
    yield say("{name:cap}: {text}", name=which, text=say(which.journal))
    yield joined(
        say(
            "{rarity:cap}, and worth about {price}.",
            rarity=things.rarity_name(which.rarity),
            price=which.price,
        ),
        things.habitat(game.catalog, which),
    )
    yield joined(
        say(
            "{count} landed. The best was {weight}, on day {day} at {time}.",
            count=one.landed,
            weight=weight(one.record),
            day=one.record_at[0],
            time=clock(one.record_at[1]),
        ),
        one.mastered and say("Mastered."),
        one.variants
        and say("Also seen: {variants}.", variants=listed(say(seen.name) for seen in one.variants)),
    )
    for name, grams in one.rivals:
        yield say("The best of {rival}: {weight}.", rival=name, weight=weight(grams))


def moves(game: Game) -> Report:
    met, water = views.journal(game).moves, views.status(game).water
    if not met:
        yield say("You have met no moves yet. Hook a fish.")
    for move in met:
        yield say(
            "{move}: “{tell}” {advice}", move=move, tell=things.tell(move, water), advice=Phrase(move.advice)
        )


def feats(game: Game) -> Report:
    for one in sorted(views.journal(game).feats, key=lambda one: (one.earned, -one.progress / one.feat.at)):
        yield joined(
            say("{name:cap}: {text}", name=one.feat, text=say(one.feat.text)),
            say("Earned.")
            if one.earned
            else say("{progress} of {goal}.", progress=one.progress, goal=one.feat.at),
            one.opens and say("Opens: {things}.", things=listed(say(entry.name) for entry in one.opens)),
        )


def logbook(game: Game) -> Report:
    for fish, found in views.journal(game).pages:
        if found:
            yield from page(found)
        else:
            yield say("A page is missing. {where}", where=things.habitat(game.catalog, fish))


def page(found: LogbookPage) -> Report:
    yield say("From the logbook: {page}.", page=found)
    yield from map(say, found.text)


def voyages(game: Game) -> Report:
    records = views.journal(game).voyages
    if not records:
        yield say("You have made no voyages yet.")
    for record in records:
        yield joined(*things.voyage_summary(game.catalog, views.status(game).name, record))


def rivals(game: Game) -> Report:
    book = views.journal(game)
    if not book.rivals:
        yield say("You have no rivals. A friend's save can be made into one.")
        yield say("Quit, and run: slackwater saves import FILE --rival-of NAME")
    for rival in book.rivals:
        ahead = [
            f"{say(one.species.name)} {weight(grams)}"
            for one in book.species
            if (grams := rival.records.get(one.species.id, 0)) > (one.record or 0)
        ]
        yield joined(
            say("{name}, level {level}.", name=rival.name, level=rival.level),
            say("Ahead of you in: {records}.", records=listed(ahead))
            if ahead
            else say("Ahead of you in nothing."),
        )


def career(game: Game) -> Report:
    book = views.journal(game)
    yield say("Played for {time}.", time=play_time(views.status(game).played))
    for account, amount in book.ledger.items():
        yield say("{account}: {amount:+,}.", account=things.account_name(account), amount=amount)
    if book.tides_won:
        yield say("Tides beaten: {count}.", count=book.tides_won)


def _missing(game: Game, one: views.SpeciesView) -> str:
    if one.rumoured:
        return say(
            "Rumoured: {fish}. {where}", fish=one.species, where=things.habitat(game.catalog, one.species)
        )
    return say("Not yet found. {clue}", clue=things.clue(one.species))
