"""The handler for a closing console window, with a stand-in for the system's call."""

import ctypes
from types import SimpleNamespace

from game.ui.terminal.windows import on_console_close

CTRL_C, CLOSE, SHUTDOWN = 0, 2, 6


def test_closing_the_window_saves_and_then_lets_the_process_end(monkeypatch):
    handlers, saved = [], []
    kernel32 = SimpleNamespace(SetConsoleCtrlHandler=lambda handler, add: handlers.append(handler))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    monkeypatch.setattr(ctypes, "WINFUNCTYPE", ctypes.CFUNCTYPE, raising=False)
    on_console_close(lambda: saved.append(True))
    assert [(handlers[0](event), len(saved)) for event in (CTRL_C, CLOSE, SHUTDOWN)] == [
        (0, 0),
        (0, 1),
        (0, 2),
    ]
