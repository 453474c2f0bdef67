"""The inn: sleeping and waiting."""
