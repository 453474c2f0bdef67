"""A progress line on standard error, for commands that take a while."""

import sys

from game.text.language import say

_WIDTH = 30


def show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        filled = _WIDTH * done // max(1, total)
        line = f"[{'#' * filled}{'.' * (_WIDTH - filled)}] {done}/{total}" if done < total else ""
        print(f"\r{line:<{_WIDTH + 16}}\r", end="", file=sys.stderr, flush=True)
    elif done and done * 4 // total > (done - 1) * 4 // total:
        print(say("{done} of {total} done", done=done, total=total), file=sys.stderr)
