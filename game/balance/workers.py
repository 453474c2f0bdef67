"""Spreading runs over every core."""

import os
import signal
from collections.abc import Callable, Sequence
from multiprocessing import Pool
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")
Progress = Callable[[int, int], None]  # done, and all


def run_all(
    run: Callable[[Job], Result], jobs: Sequence[Job], progress: Progress | None = None
) -> list[Result]:
    """Results come in the order of the jobs, so the number of cores changes nothing."""
    results: list[Result] = []
    if progress:
        progress(0, len(jobs))
    # The workers leave Ctrl+C to this process, which stops them all.
    with Pool(
        max(1, min(len(jobs), os.cpu_count() or 1)), signal.signal, (signal.SIGINT, signal.SIG_IGN)
    ) as pool:
        for result in pool.imap(run, jobs):
            results.append(result)
            if progress:
                progress(len(results), len(jobs))
    return results
