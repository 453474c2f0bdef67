"""Show on standard error how far a long command has come."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.text.language import say


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    """Yield a function to call with the count done and the total. A log gets four lines instead of a bar."""
    if not sys.stderr.isatty():
        yield _log_each_quarter
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = (BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    # No thread refreshes it, since the workers are forked while it shows.
    with Progress(*columns, console=Console(stderr=True), auto_refresh=False, transient=True) as bar:
        task = bar.add_task("", total=None, visible=False)
        yield lambda done, total: bar.update(task, completed=done, total=total, visible=True, refresh=True)


def _log_each_quarter(done: int, total: int) -> None:
    if done and done * 4 // total > (done - 1) * 4 // total:
        print(say("{done} of {total} done", done=done, total=total), file=sys.stderr)
