"""A career in a few lines, and two careers side by side."""

from game.engine import views
from game.engine.catalog import Tackle
from game.engine.game import Game
from game.text import amounts
from game.text.language import say

_BEST = 3  # skills and records in a summary
_NOTHING = "—"


def summary(game: Game) -> list[str]:
    """Say who the angler is and where, and then give one fact a line."""
    status, state = views.status(game), game.state
    facts = _facts(game)
    facts[say("Best skills")] = _best_skills(game)
    facts[say("Heaviest fish")] = _heaviest(game)
    facts[say("Rivals")] = amounts.listed(rival.name for rival in state.journal.rivals)
    del facts[say("Level")]
    width = max(map(len, facts)) + 2
    return [
        say(
            "{name}, {profession}, level {level}",
            name=status.name,
            profession=status.profession,
            level=status.level,
        ),
        say(
            "{water}, day {day}, {time}. {doing}",
            water=amounts.title(say(status.water.name)),
            day=status.day,
            time=amounts.clock(status.time_of_day),
            doing=doing(game),
        ),
        *_remarks(game),
        "",
        *(f"{label:<{width}}{fact}" for label, fact in facts.items() if fact),
    ]


def comparison(a: Game, b: Game) -> list[tuple[str, str, str]]:
    """Compare names, careers, skills and records, in rows of (what, the first's, the second's)."""
    ours, theirs = _facts(a), _facts(b)
    rows = [(say("Angler"), a.state.angler.name, b.state.angler.name)]
    rows += [(label, ours[label], theirs[label]) for label in ours]
    if a.state.angler.edited or b.state.angler.edited:
        first, second = (say("yes") if one.state.angler.edited else say("no") for one in (a, b))
        rows.append((say("Edited by hand"), first, second))
    for skill in a.catalog.skills.values():
        values = [one.state.skills[skill.id].value for one in (a, b)]
        rows.append((amounts.title(say(skill.name)), *_contest(values, [str(value) for value in values])))
    for species in a.catalog.species.values():
        records = [one.state.journal.species.get(species.id) for one in (a, b)]
        if any(records):
            grams = [record.grams if record else 0 for record in records]
            weights = [amounts.weight(one) if one else _NOTHING for one in grams]
            rows.append((amounts.title(say(species.name)), *_contest(grams, weights)))
    return rows


def doing(game: Game) -> str:
    state = game.state
    if state.angler.epitaph is not None:
        return say("Drowned, and waiting for an heir.")
    if state.fishing.fight:
        return say("A fish is on the line.")
    if voyage := state.voyage:
        return say("On a voyage, at stop {row} of {rows}.", row=len(voyage.path), rows=voyage.stops[-1].row)
    if (lapse := views.lapse(game)) and lapse.to:
        return say("Under sail for {water}.", water=lapse.to)
    return say("In harbour.")


def _facts(game: Game) -> dict[str, str]:
    catalog, state, tally = game.catalog, game.state, game.world.tally
    angler, journal = state.angler, state.journal
    return {
        say("Level"): amounts.number(views.status(game).level),
        say("Time played"): amounts.play_time(state.clock.played),
        say("Coins"): amounts.number(angler.coins),
        say("Earned by fishing"): amounts.number(angler.earned),
        say("Rod"): _tackle(catalog.rods[angler.rod], angler.rod_level),
        say("Lure"): _tackle(catalog.lures[angler.lure], angler.lure_level),
        say("Licences"): _share(len(angler.licences), len(catalog.waters)),
        say("Fish landed"): amounts.number(tally("landed")),
        say("Species"): _share(len(journal.species), len(catalog.species)),
        say("Voyages"): say("{made} made, {wrecked} wrecked", made=tally("voyages"), wrecked=tally("wrecks")),
        say("Logbook pages"): _share(len(journal.pages), len(catalog.pages)),
        say("Feats"): _share(len(journal.feats), len(catalog.feats)),
    }


def _remarks(game: Game) -> list[str]:
    angler, remarks = game.state.angler, []
    if angler.ironman:
        remarks.append(say("Ironman, generation {generation}.", generation=angler.generation))
    if angler.challenge:
        remarks.append(say("Lent to the challenge {code}.", code=angler.challenge))
    if angler.edited:
        remarks.append(say("This save has been edited by hand."))
    return remarks


def _best_skills(game: Game) -> str:
    best = sorted(views.angler(game).skills, key=lambda skill: -skill.value)[:_BEST]
    return amounts.listed(f"{say(skill.ability.name)} {skill.value}" for skill in best)


def _heaviest(game: Game) -> str:
    best = sorted(views.journal(game).species, key=lambda one: -(one.record or 0))[:_BEST]
    return amounts.listed(
        f"{say(one.species.name)} {amounts.weight(one.record)}" for one in best if one.record
    )


def _tackle(tackle: Tackle, level: int) -> str:
    return amounts.title(say("{tackle}, level {level}", tackle=tackle, level=level))


def _share(some: int, whole: int) -> str:
    return say("{some} of {whole}", some=some, whole=whole)


def _contest(scores: list[int], words: list[str]) -> tuple[str, str]:
    """Star the higher of two scores."""
    first, second = (
        f"{word} *" if score > min(scores) else word for score, word in zip(scores, words, strict=True)
    )
    return first, second
