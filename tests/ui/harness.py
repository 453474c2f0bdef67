"""Plays the real screens without a terminal, on a clock that only the test moves.

async with playing(game, "shop") as player:
    await player.press("down", "enter")
    assert "Bought" in player.text
"""

import tempfile
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path

from textual import events
from textual.keys import _character_to_key

from game.content import load_catalog
from game.engine.creation import Design, new_career
from game.engine.game import Game
from game.saves import SaveFolder
from game.session import Session
from game.ui.app import SlackwaterApp
from game.ui.scene import Look
from game.ui.terminal.input_parser import InputParser

catalog = cache(load_catalog)


def new_game(seed=1, name="Ada", **design):
    return Game(catalog(), new_career(catalog(), seed, Design(name, **design)))


class Player:
    def __init__(self):
        self.now = 0.0
        self.input_time = 0.0
        self.app = self.pilot = None

    @property
    def game(self):
        return self.app.session.game

    @property
    def screen(self):
        return self.app.screen

    @property
    def lines(self):
        return [strip.text for strip in self.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    async def settle(self):
        await self.app.inputs.drain()

    async def press(self, *keys, after=1.0):
        """Each key comes `after` so many seconds by the keyboard's clock; the game's does not move."""
        for key in keys:
            self.post(key, after)
            await self.settle()

    async def burst(self, *keys):
        """All the keys in one write, a second after the last input."""
        self.input_time += 1
        for key in keys:
            self.post(key)
        await self.settle()

    async def hold(self, key, first_repeat=0.5):
        """Go on holding the key that was last pressed."""
        for after in (first_repeat, 0.04, 0.04, 0.04):
            self.post(key, after)
        await self.settle()

    async def enter(self, words):
        """Fill the field that has the focus, and press Enter."""
        self.screen.focused.value = words
        await self.press("enter")

    def post(self, key, after=0.0):
        character = " " if key == "space" else key if len(key) == 1 else None
        event = events.Key(_character_to_key(key) if len(key) == 1 else key, character)
        event.time = self.input_time = self.input_time + after
        event.set_sender(self.app)
        self.app.post_message(event)

    def post_mouse(self, x, y, *kinds, button=1):
        for kind in kinds:
            event = kind(None, x, y, 0, 0, button, False, False, False)
            self.app.post_message(event.set_sender(self.app))

    def post_bytes(self, data):
        """As a terminal would send them, through the game's own parser."""
        parser = InputParser()
        for event in (*parser.feed_bytes(data), *parser.feed("")):
            event.time = self.input_time
            self.app.post_message(event.set_sender(self.app))

    async def click(self, words, button=1):
        """Click the first place where these words are on the screen."""
        y, line = next((y, line) for y, line in enumerate(self.lines) if words in line)
        self.input_time += 1
        self.post_mouse(line.index(words), y, events.MouseDown, events.MouseUp, button=button)
        await self.settle()

    async def tick(self, count=1):
        """Let twentieths of a second pass for a screen that has an `advance`."""
        for _ in range(count):
            self.now += 0.05
            if advance := getattr(self.screen, "advance", None):
                advance()
        await self.settle()


@asynccontextmanager
async def playing(game=None, screen=None, size=(80, 23), *, title=False, folder=None, **options):
    """`screen` is a place's name, such as "shop", or a Screen to push. `game` may be a Session."""
    player = Player()
    options = {"today": None, "look": Look()} | options
    session = None if title else game if isinstance(game, Session) else Session(game or new_game())
    with tempfile.TemporaryDirectory() as scratch:
        saves = SaveFolder(Path(folder or scratch), catalog())
        player.app = SlackwaterApp(
            catalog(),
            saves,
            session,
            clock=lambda: player.now,
            input_clock=lambda: player.input_time,
            **options,
        )
        async with player.app.run_test(size=size) as player.pilot:
            await player.settle()
            if isinstance(screen, str):
                player.app.open_place(screen)
            elif screen is not None:
                player.app.push_screen(screen)
            await player.settle()
            yield player
