"""The journal and its sections."""
