"""A novice's first hour on the real screens, with each game word noted as it first comes.

`python -m tests.ui.first_hour [SEED]` prints each word with its minute, its place and its line.
"""

import asyncio
import sys
from typing import NamedTuple

from game.bots.player import play
from game.engine import commands, views
from game.engine.state.world import TICKS_A_SECOND
from game.pages.glossary import terms_in
from game.session import Session
from game.text.language import say
from game.ui.fishing.screen import FishingScreen
from game.ui.scene.look import Colours, Look
from game.ui.voyage.screen import ChartScreen
from tests.conftest import pytest_configure
from tests.ui.harness import catalog, new_game, playing

MINUTE = 60 * TICKS_A_SECOND
_ROUNDS = (9, 45)  # once ashore after each of these minutes, the novice visits every place again
_FRESH = 10 * MINUTE  # the water is read again at a kind of event that has not come for this long


class Meeting(NamedTuple):
    minute: float
    place: str
    line: str


class Novice:
    """Opens each place as it arrives, and takes one voyage as soon as that place has."""

    def __init__(self, player):
        self.player, self.app, self.game = player, player.app, player.game
        self.met = {}
        self.visited, self.sailed = set(), False
        self._texts, self._news, self._last_read = set(), [], {}
        self.app.session.listeners.append(self._news.extend)

    @property
    def played(self):
        return views.moment(self.game).played

    async def play_until(self, minute):
        while self.played < minute * MINUTE:
            await self.visit(*self._to_visit())
            mode = "voyage" if "chart" in self.visited and not self.sailed else "career"
            for step in play(self.game, "novice", minute * MINUTE - self.played, mode):
                await self._take(step)
                if mode == "voyage" and self.sailed:
                    break
                if self.played % TICKS_A_SECOND == 0 and self._to_visit():
                    break

    async def visit(self, *places):
        for place in places:
            await self.read_down_to_the_water()
            self.visited.add(place)
            self.app.open_place(place)
            await self.read_down_to_the_water()

    def _to_visit(self):
        busy = views.moment(self.game).on_voyage or views.line(self.game) or views.fight(self.game)
        return [] if busy else [place for place in self.app.open_places if place not in self.visited]

    async def _take(self, step):
        session = self.app.session
        if isinstance(step, int):
            session.tick(step)
        else:
            if step.menu and views.moment(self.game).on_voyage:
                await self._read_the_chart()
            elif isinstance(self.app.screen, ChartScreen):
                await self.read_down_to_the_water()
            session.do(step)
            self.sailed |= isinstance(step, commands.Embark)
        while session.messages:
            self._note(say(session.messages.popleft().phrase), "narration")
        if isinstance(self.app.screen, ChartScreen):
            return
        kinds = {type(event) for event in self._news}
        self._news.clear()
        if any(self.played - self._last_read.get(kind, -_FRESH) >= _FRESH for kind in kinds):
            self._last_read |= dict.fromkeys(kinds, self.played)
            await self.read_down_to_the_water()

    async def _read_the_chart(self):
        """Leave it open from one choice to the next, as a player does. Opening it is slow."""
        await self.player.settle()
        if isinstance(self.app.screen, ChartScreen):
            self.app.screen.update()
        else:
            await self.read_down_to_the_water()
            self.app.open_place("chart")
        await self.player.settle()
        self._note(self.app.screen.shown_text(), type(self.app.screen).__name__)

    async def read_down_to_the_water(self):
        await self.player.settle()
        while not isinstance(screen := self.app.screen, FishingScreen):
            self._note(screen.shown_text(), type(screen).__name__)
            self.app.pop_screen()
            await self.player.settle()
        screen.skip_count()
        screen.paint()
        self._note(screen.shown_text(), "the water")
        screen.end_count()

    def _note(self, text, place):
        lines = [" ".join(line.split()) for line in text.splitlines()]
        if (text := "\n".join(lines)) in self._texts:
            return
        self._texts.add(text)
        for term in terms_in(catalog(), text):
            if term.id not in self.met:
                line = next((line for line in lines if term in terms_in(catalog(), line)), "")
                self.met[term.id] = Meeting(self.played / MINUTE, place, line)


async def first_hour(seed=1):
    """Return each word that was met, in order, with where and when."""
    session = Session(new_game(seed))
    session.is_new = True
    # Without colour the pictures are sketched, which is far quicker and has the same words.
    async with playing(session, size=(80, 24), look=Look(Colours.NONE)) as player:
        novice = Novice(player)
        await novice.read_down_to_the_water()
        for minute in _ROUNDS:
            await novice.play_until(minute)
            novice.visited.clear()
        await novice.play_until(60)
    return novice.met


def table(met):
    rows = enumerate(met.items(), 1)
    return "\n".join(f"{n:2} {at.minute:4.1f} {word:16} {at.place:16} {at.line}" for n, (word, at) in rows)


if __name__ == "__main__":
    pytest_configure()
    print(table(asyncio.run(first_hour(*map(int, sys.argv[1:])))))
