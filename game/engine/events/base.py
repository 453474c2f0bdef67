from msgspec import Struct


class Event(Struct, frozen=True):
    """Something that happened. Events are never saved, so they carry content itself and not its ids."""
