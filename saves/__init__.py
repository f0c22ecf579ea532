"""Saves, position files and settings: their format and where they are kept."""
