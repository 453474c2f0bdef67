"""Keeps the count of the fish in hand, from the strike until its total has been seen."""

from game.engine import events
from game.engine.views import FightView
from game.ui.fishing.count import Count

_ENDS_A_COUNT = (events.LineCast, events.Baited, events.Lost, events.Rowed)


class Till:
    def __init__(self) -> None:
        self.count: Count | None = None
        self.catch: events.Landed | None = None  # once the fish is landed
        self.calm = False

    @property
    def counting(self) -> bool:
        """Tell whether a landed fish's price has yet to reach its total."""
        return bool(self.catch and self.count and not self.count.done)

    def hear(self, happened: list[events.Event]) -> None:
        for event in happened:
            if isinstance(event, events.PriceMoved):
                self._live(event.beat.coins - event.beat.added_coins, 100).add(event.beat)
            elif isinstance(event, events.Landed) and event.worth:
                self._land(event)
            elif isinstance(event, (*_ENDS_A_COUNT, events.Landed)):
                self.clear()

    def of_fight(self, fight: FightView) -> Count:
        return self._live(fight.coins, fight.nerve)

    def clear(self) -> None:
        self.count = self.catch = None

    def _live(self, coins: int, nerve: int) -> Count:
        if self.catch or not self.count:
            self.count, self.catch = Count(coins, calm=self.calm, nerve=nerve), None
        return self.count

    def _land(self, catch: events.Landed) -> None:
        """A grand fish is counted again from the start. Another goes on from where its fight left off."""
        self.count, self.catch = Count(catch.worth, catch.beats, catch.grandeur, self.calm), catch
        if not catch.grandeur:
            self.count.skip(catch.shown)
