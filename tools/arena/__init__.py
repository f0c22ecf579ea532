"""Bots play one another here, and their strength, chances and stated errors are measured."""


class ArenaError(Exception):
    """Told to the user without a traceback."""
