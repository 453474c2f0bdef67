"""Hear a Windows console close. There is no signal: Windows calls a handler, and then ends the process."""

import ctypes
from collections.abc import Callable
from typing import Any

_CTRL_C = 0  # the others are Ctrl+Break, the window's closing, logging off and shutting down


def on_console_close(callback: Callable[[], object]) -> object:
    """Have `callback` called, on another thread. Keep what is returned, or Python frees the handler."""

    def handle(event: int) -> bool:
        if event != _CTRL_C:
            callback()
        return False  # go on to the usual handler

    windows: Any = ctypes  # these names exist only on Windows
    handler = windows.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(handle)
    windows.windll.kernel32.SetConsoleCtrlHandler(handler, True)
    return handler
