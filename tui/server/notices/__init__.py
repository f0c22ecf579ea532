"""Telling a player who is away that a table waits for him."""
