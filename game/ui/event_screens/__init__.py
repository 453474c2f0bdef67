"""The screens that an event opens, such as a logbook page."""
