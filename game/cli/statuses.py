"""Exit statuses, as docs/scripts.md promises them."""

FAILED = 1  # a refused line, or an expectation, a check or a verification
BAD_INPUT = 2  # or a file that cannot be read or written
