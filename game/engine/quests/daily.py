"""The day's three quests: serving them, counting towards them, and paying."""

from datetime import date

from game.engine import events, ledger
from game.engine.catalog import Catalog, Species, Water
from game.engine.command import Command, Refused, need_hands_free, numbered
from game.engine.quests.drawing import bonus_for, draw_quests
from game.engine.state.harbour import QUESTS_A_DAY, Quest
from game.engine.world import World


class SetDate(Command, frozen=True):
    """The engine has no clock, so it is told the player's date. One lately served changes nothing."""

    menu = False
    any_time = True

    day: date

    def apply(self, world: World) -> None:
        quests, day = world.state.quests, self.day.isoformat()
        if day in quests.served or world.state.angler.challenge:
            return
        quests.served = [*quests.served, day][-world.rules.quests.remembered :]
        quests.today = draw_quests(world, world.water, QUESTS_A_DAY, ())
        quests.bonus, quests.redrawn = bonus_for(world), False
        world.emit(events.QuestsDrawn(QUESTS_A_DAY))


class Redraw(Command, frozen=True):
    number: int

    def check(self, world: World) -> None:
        need_hands_free(world)
        if is_done(numbered(world.state.quests.today, self.number)):
            raise Refused("That one is done.")
        if world.state.quests.redrawn:
            raise Refused("One redraw a day.")

    def apply(self, world: World) -> None:
        quests = world.state.quests
        quests.redrawn = True
        _redraw(world, world.water, self.number - 1, avoid=quests.today[self.number - 1].kind)


def is_done(quest: Quest) -> bool:
    return quest.progress >= quest.goal


def quarry_of(catalog: Catalog, quest: Quest) -> tuple[Species | None, Water | None]:
    """What to catch and where, so far as the quest says."""
    return catalog.species.get(quest.species or ""), catalog.waters.get(quest.water or "")


def hear(world: World, event: events.Event) -> None:
    if not isinstance(event, events.Landed | events.CoinsMoved | events.LureSeen | events.Bought):
        return
    quests = world.state.quests
    for place, quest in enumerate(quests.today):
        if is_done(quest):
            continue
        if isinstance(event, events.Bought) and isinstance(event.item, Water) and quest.water:
            _redraw(world, event.item, place)
            continue
        quest.progress = min(quest.goal, quest.progress + _counts_for(quest, event))
        if is_done(quest):
            world.emit(events.QuestDone(quest, *quarry_of(world.catalog, quest)))
            ledger.earn(world, "quests", quest.reward)
            if all(is_done(one) for one in quests.today):
                world.emit(events.AllQuestsDone(quests.bonus))
                ledger.earn(world, "quests", quests.bonus)


def _redraw(world: World, water: Water, place: int, avoid: str = "") -> None:
    today = world.state.quests.today
    (today[place],) = draw_quests(world, water, 1, today[:place] + today[place + 1 :], avoid)
    world.emit(events.QuestsDrawn(1))


def _counts_for(quest: Quest, event: events.Event) -> int:
    match quest.kind, event:
        case "earn", events.CoinsMoved(account, amount) if account in ledger.FISHING_ACCOUNTS:
            return amount
        case "cast", events.LureSeen():
            return 1
        case "species", events.Landed(species):
            return species.id == quest.species
        case "heavy", events.Landed(species, grams):
            return species.water == quest.water and grams >= quest.least
        case "rare", events.Landed(species):
            return species.rarity >= quest.least
        case "shiny", events.Landed(variant=variant):
            return variant is not None
    return 0
