"""Things that take more than a name to describe: quests, instruments, habitats."""

from collections.abc import Sequence

from game.engine.catalog import Catalog, Move, School, Species, Water
from game.engine.harbour.shanties import NOTES_A_BAR
from game.engine.state import Account
from game.engine.state.harbour import Artifact, Instrument, Quest, QuestKind
from game.engine.views import QuestView
from game.phrase import N_, Phrase
from game.text.amounts import coins, listed, weight
from game.text.language import say

ACCOUNTS: dict[Account, str] = {
    "catches": N_("Catches"),
    "voyages": N_("Voyages"),
    "expeditions": N_("Expeditions"),
    "salvage": N_("Salvage"),
    "quests": N_("Quests"),
    "tips": N_("Tips"),
    "tackle": N_("Tackle"),
    "licences": N_("Licences"),
    "boat": N_("The boat"),
    "schools": N_("Schools"),
    "bench": N_("The bench"),
    "deals": N_("Deals"),
    "unexplained": N_("Unexplained"),
}
# In full, and for a narrow panel that shows the count itself.
_QUESTS: dict[QuestKind, tuple[str, str]] = {
    "earn": (N_("Earn {goal} {goal:coin|coins} by fishing"), N_("Earn coins")),
    "cast": (N_("Cast at {goal} different {goal:fish|fish}"), N_("Cast at fish")),
    "species": (N_("Land {goal} {fish} in {water}"), N_("{fish:cap}")),
    "heavy": (N_("Land a fish of {weight} or more in {water}"), N_("Fish of {weight}")),
    "rare": (N_("Land a fish that is {rarity} or rarer"), N_("{rarity:cap} fish")),
    "shiny": (N_("Land a shiny or golden fish"), N_("Shiny fish")),
}
_RARITIES = (N_("common"), N_("uncommon"), N_("rare"), N_("very rare"), N_("fabled"))
_DEPTHS = (N_("near the surface"), N_("in midwater"), N_("near the bottom"))
_NOTES = (N_("do"), N_("re"), N_("mi"), N_("fa"), N_("so"), N_("la"), N_("ti"), N_("do'"))


def account_name(account: Account) -> str:
    return say(ACCOUNTS[account])


def rarity_name(rarity: int) -> str:
    return say(_RARITIES[rarity])


def depth_name(depth: int) -> str:
    return say(_DEPTHS[depth - 1])


def tell(move: Move, water: Water, telling: bool = True) -> str:
    """Say what the fish is about to do, or is doing."""
    return say(move.tell if telling else move.doing, snag=Phrase(water.snag))


def quest(view: QuestView, short: bool = False) -> str:
    return say(quest_phrase(view.quest, view.species, view.water, short))


def quest_phrase(task: Quest, species: Species | None, water: Water | None, short: bool = False) -> Phrase:
    return Phrase(
        _QUESTS[task.kind][short],
        goal=task.goal,
        fish=species,
        water=water,
        weight=weight(task.least),
        rarity=Phrase(_RARITIES[min(task.least, len(_RARITIES) - 1)]),
    )


def instrument(catalog: Catalog, played: Instrument) -> str:
    kind = _word(catalog.words["instrument-kinds"], played.kind)
    return say("{kind} {make}", kind=kind, make=_word(catalog.words["instrument-makes"], played.make))


def artifact(catalog: Catalog, made: Artifact) -> str:
    return say(
        "{name}, {thing} of {material}",
        name=_word(catalog.words["artifact-names"], made.name),
        thing=Phrase(catalog.crafts[made.craft].artifact),
        material=catalog.materials[made.material],
    )


def tune(notes: Sequence[int]) -> str:
    """Write a tune in sol-fa, a bar at a time, so that it can be hummed or read aloud."""
    bars = (notes[start : start + NOTES_A_BAR] for start in range(0, len(notes), NOTES_A_BAR))
    return ", ".join(" ".join(say(_NOTES[note]) for note in bar) for bar in bars)


def admission(catalog: Catalog, school: School) -> str:
    terms, asks = school.admission, []
    if terms.tally:
        asks.append(say("{tally} (at least {count})", tally=Phrase(terms.of), count=terms.at))
    if terms.skill:
        asks.append(say("{skill} at {value}", skill=catalog.ability(terms.skill), value=terms.at))
    if terms.fee:
        asks.append(coins(terms.fee))
    return say("To join: {terms}.", terms=listed(asks)) if asks else say("Anyone may join.")


def clue(species: Species) -> str:
    return " ".join([say(species.clue), *_arrival(species)])


def _arrival(species: Species) -> list[str]:
    return (
        [say("Comes after {count} {count:catch|catches} here.", count=species.arrives)]
        if species.arrives
        else []
    )


def habitat(catalog: Catalog, species: Species) -> str:
    water = catalog.waters[species.water]
    if species is catalog.last_fish:
        return say("At the end of the last voyage, beyond {water}.", water=water)
    if species.lair:
        return say("In its lair, at the end of a voyage on {water}.", water=water)
    said = [
        say(
            "Lives in {water}, {depth}, {hours}.",
            water=water,
            depth=depth_name(species.depth),
            hours=_hours(species),
        )
    ]
    if species.from_row:
        said.append(say("Only on voyages, from stop {row} on.", row=species.from_row))
    said += _arrival(species)
    if species.likes:
        said.append(say("Best weather: {weather}.", weather=catalog.weathers[species.likes]))
    if species.wary:
        said.append(say("Wary of a twitch."))
    return " ".join(said)


def _hours(species: Species) -> Phrase:
    if not species.day or not species.night:
        return Phrase("only by day") if species.day else Phrase("only by night")
    if max(species.day, species.night) < 2 * min(species.day, species.night):
        return Phrase("at any hour")
    return Phrase("mostly by day") if species.day > species.night else Phrase("mostly by night")


def _word(words: Sequence[str], place: int) -> Phrase:
    return Phrase(words[place % len(words)])
