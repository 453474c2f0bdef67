"""The sections of the journal."""
