"""Spread runs over the cores."""

import os
import signal
from collections.abc import Callable, Sequence
from multiprocessing import Pool
from typing import TypeVar

_MOST_WORKERS = 60  # Windows waits on 63 handles at most, and a pool needs some for itself

Job = TypeVar("Job")
Result = TypeVar("Result")
Progress = Callable[[int, int], None]  # done, and all


def run_all(
    run: Callable[[Job], Result], jobs: Sequence[Job], progress: Progress | None = None
) -> list[Result]:
    """Run the jobs in a pool of processes, and give their results in the order of the jobs."""
    results: list[Result] = []
    if progress:
        progress(0, len(jobs))
    workers = max(1, min(len(jobs), os.cpu_count() or 1, _MOST_WORKERS))
    # The workers leave Ctrl+C to this process, which stops them all.
    with Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        for result in pool.imap(run, jobs):
            results.append(result)
            if progress:
                progress(len(results), len(jobs))
    return results
