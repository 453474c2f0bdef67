"""Boons: what is held, what is offered, and what fires."""
