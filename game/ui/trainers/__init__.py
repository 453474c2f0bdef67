"""The schools and their lessons."""
