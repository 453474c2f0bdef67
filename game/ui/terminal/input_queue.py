"""Hand the screens one key or click at a time, each after all that the one before it has set off.

Textual routes a key as it arrives, and every widget then works through its own messages at its own pace. So
in a burst a key could reach a screen that was closing, or overtake the key before it.
"""

import asyncio
import weakref
from collections.abc import Awaitable, Callable
from typing import Any

from textual import events
from textual.app import App
from textual.message_pump import MessagePump
from textual.screen import Screen

from game.ui.key_names import sent_key
from game.ui.terminal.repeats import REPEAT_GAP, RepeatFilter

Arrival = tuple[events.Event, float]  # an input, and when it came by the queue's clock

_SURELY_HELD, _STALE = 8, 0.1  # repeats in a row, and seconds in the queue
_MOST_ROUNDS = 20  # an animation on a slow machine never goes quiet, and must not lock the keys out


class InputQueue:
    def __init__(
        self,
        app: App[Any],
        deliver: Callable[[events.Event], Awaitable[None]],
        may_repeat: Callable[[events.Key, bool], bool],
        clock: Callable[[], float],
    ) -> None:
        self._app, self._deliver, self._may_repeat, self.clock = app, deliver, may_repeat, clock
        self._waiting: asyncio.Queue[Arrival | None] = asyncio.Queue()
        self._stopped = asyncio.Event()
        self._repeats = RepeatFilter[Arrival]()
        self._settled_on: Callable[[], Screen[Any] | None] = lambda: None
        self.arrived = 0.0  # of the input that is being handled
        self._settling = False

    @property
    def screen_has_changed(self) -> bool:
        """Tell whether another screen has come up since the input that is being handled was handed over."""
        return self._app.screen is not self._settled_on()

    @property
    def unsettled(self) -> bool:
        """Tell whether a frame would show the screen half laid out. One is drawn when it has settled."""
        return self._settling or self.screen_has_changed

    def expect_screen(self) -> None:
        """Have a screen settled that has come up, whether or not an input called for it."""
        self._waiting.put_nowait(None)

    def put(self, event: events.Event) -> None:
        self._waiting.put_nowait((event, self.clock()))

    async def run(self) -> None:
        try:
            while True:
                await self._hand_over_next()
        finally:
            self._stopped.set()

    async def drain(self) -> None:
        """Wait until every input so far has had its whole effect, which may be to close the app."""
        waits = [asyncio.create_task(wait) for wait in (self._drain(), self._stopped.wait())]
        await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
        for wait in waits:
            wait.cancel()

    async def _drain(self) -> None:
        await _barrier(self._app)
        await self._waiting.join()
        await self._settle()

    async def _hand_over_next(self) -> None:
        try:
            async with asyncio.timeout(REPEAT_GAP if self._repeats.doubtful else None):
                arrival = await self._waiting.get()
        except TimeoutError:
            await self._hand_over(self._repeats.release())
            return
        if not arrival:
            await self._settle_new_screen()
            presses = []
        elif isinstance(event := arrival[0], events.Key):
            piling_up = self._repeats.run >= _SURELY_HELD and self.clock() - arrival[1] > _STALE
            may_repeat = self._may_repeat(event, piling_up)
            presses = self._repeats.press(sent_key(event), event.time, arrival, may_repeat)
        else:
            presses = [*self._repeats.release(), arrival]
        await self._hand_over(presses)
        self._waiting.task_done()

    async def _hand_over(self, arrivals: list[Arrival]) -> None:
        for event, self.arrived in arrivals:
            await self._settle_new_screen()
            await self._deliver(event)
            await self._settle()

    async def _settle_new_screen(self) -> None:
        while self.screen_has_changed:
            await self._settle()

    async def _settle(self) -> None:
        """Wait until no message, layout or callback is pending. It takes two quiet rounds to be sure."""
        app, quiet, self._settling = self._app, 0, True
        for _ in range(_MOST_ROUNDS):
            screen = app.screen
            await _barrier(screen)
            await _barrier(app)
            nodes = (app, *app.screen_stack, *screen.walk_children())
            busy = screen is not app.screen or any(node.message_queue_size for node in nodes)
            quiet = 0 if busy or _update_now(screen) else quiet + 1
            if quiet == 2:
                break
        self._settled_on, self._settling = weakref.ref(screen), False
        screen._compositor.update_widgets(screen._dirty_widgets)
        screen._compositor_refresh()


async def _barrier(node: MessagePump) -> None:
    """Wait until a screen or the app has handled the messages that it has now, or has closed."""
    reached = asyncio.get_running_loop().create_future()
    if node.call_later(lambda: reached.set_result(None)):
        closed = [node.task] if isinstance(node, Screen) else []
        await asyncio.wait([reached, *closed], return_when=asyncio.FIRST_COMPLETED)


def _update_now(screen: Screen[Any]) -> bool:
    """Do a pending layout and its callbacks. Textual's public way waits for the next frame, once for each."""
    if pending := screen._layout_required or screen._scroll_required or bool(screen._callbacks):
        screen._on_timer_update()
    return pending
