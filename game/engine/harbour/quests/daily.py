"""The day's three quests: serving them, counting towards them, and paying."""

from datetime import date, timedelta

from game.engine import events
from game.engine.catalog import Catalog, Species, Water
from game.engine.core import ledger
from game.engine.core.arithmetic import clamp
from game.engine.core.command import Command, Refused, need_hands_free, numbered
from game.engine.core.listening import hears
from game.engine.core.world import World
from game.engine.harbour.quests.drawing import bonus_for, draw_quests
from game.engine.state import State
from game.engine.state.harbour import QUESTS_A_DAY, Quest


class SetDate(Command, frozen=True):
    """Tell the engine the player's date. A new day brings new quests, and any other changes nothing."""

    menu = False
    any_time = True

    day: date

    def apply(self, world: World) -> None:
        if not is_new_day(world.state, self.day):
            return
        quests = world.state.quests
        quests.served = [*quests.served, self.day.isoformat()][-world.rules.quests.remembered :]
        quests.today = draw_quests(world, world.water, QUESTS_A_DAY, ())
        quests.bonus, quests.redrawn = bonus_for(world), False
        world.emit(events.QuestsDrawn(QUESTS_A_DAY))


class Redraw(Command, frozen=True):
    """Swap one of the day's quests for one of another kind."""

    number: int

    def check(self, world: World) -> None:
        need_hands_free(world)
        if is_done(numbered(world.state.quests.today, self.number)):
            raise Refused("That one is done.")
        if world.state.quests.redrawn:
            raise Refused("You can swap only one quest a day.")

    def apply(self, world: World) -> None:
        quests = world.state.quests
        quests.redrawn = True
        _redraw(world, world.water, self.number - 1, avoid=quests.today[self.number - 1].kind)
        world.emit(events.QuestsDrawn(1))


def is_new_day(state: State, day: date) -> bool:
    """Say whether a date brings new quests.

    The day before the present quests' date does not, for that is only a change of time zone. An earlier one
    does, so that a clock that was once far ahead cannot hold the quests back.
    """
    served = state.quests.served
    stepped_back = day < date.max and served[-1:] == [(day + timedelta(days=1)).isoformat()]
    return not (state.angler.challenge or day.isoformat() in served or stepped_back)


def is_done(quest: Quest) -> bool:
    return quest.progress >= quest.goal


def target_of(catalog: Catalog, quest: Quest) -> tuple[Species | None, Water | None]:
    """Say what to catch and where, so far as the quest says."""
    return catalog.species.get(quest.species or ""), catalog.waters.get(quest.water or "")


@hears(events.Landed, events.CoinsMoved, events.LureSeen, events.Bought)
def hear(world: World, event: events.Event) -> None:
    """Count an event towards the day's quests, or redraw some after a licence is bought."""
    if isinstance(event, events.Landed | events.CoinsMoved | events.LureSeen):
        _advance(world, event)
    elif isinstance(event, events.Bought) and isinstance(event.item, Water):
        _move_to(world, event.item)


def _move_to(world: World, water: Water) -> None:
    """Redraw, for a newly licensed water, the quests that are tied to another and under half done."""
    today = world.state.quests.today
    places = [place for place, quest in enumerate(today) if quest.water and 2 * quest.progress < quest.goal]
    for place in places:
        _redraw(world, water, place)
    if places:
        world.emit(events.QuestsDrawn(len(places)))


def _advance(world: World, event: events.Event) -> None:
    quests = world.state.quests
    for quest in quests.today:
        if is_done(quest):
            continue
        quest.progress = clamp(quest.progress + _counts_for(quest, event), 0, quest.goal)
        if is_done(quest):
            world.emit(events.QuestDone(quest, *target_of(world.catalog, quest)))
            ledger.earn(world, "quests", quest.reward)
            if all(is_done(one) for one in quests.today):
                world.emit(events.AllQuestsDone(quests.bonus))
                ledger.earn(world, "quests", quests.bonus)


def _redraw(world: World, water: Water, place: int, avoid: str = "") -> None:
    today = world.state.quests.today
    (today[place],) = draw_quests(world, water, 1, today[:place] + today[place + 1 :], avoid)


def _counts_for(quest: Quest, event: events.Event) -> int:
    """Say how much progress an event makes on a quest."""
    match quest.kind, event:
        case "earn", events.CoinsMoved(account, amount) if account in ledger.FISHING_ACCOUNTS:
            return amount
        case "cast", events.LureSeen():
            return 1
        case "species", events.Landed(species):
            return species.id == quest.species
        case "heavy", events.Landed(species, grams=grams):
            return species.water == quest.water and grams >= quest.least
        case "rare", events.Landed(species):
            return species.rarity >= quest.least
        case "shiny", events.Landed(variant=variant):
            return variant is not None
    return 0
