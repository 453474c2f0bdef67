"""The sections of the journal, each a page."""
