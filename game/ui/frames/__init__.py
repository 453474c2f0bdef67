"""The base classes of the screens, and what they may ask of the app."""
