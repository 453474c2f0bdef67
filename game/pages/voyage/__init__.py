"""The pages of a voyage: setting out, each stop, what is aboard, the way home, and the summary."""
