"""Sound, all of it synthesised. The game sends orders through `Sound`, and a second process plays them."""

from game.sound.remote import Sound

__all__ = ["Sound"]
