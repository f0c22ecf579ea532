"""Saves, position files and settings: their format and where they are kept.

The whole package is private and may change. What lasts is the files: see docs/formats.md.
"""

__all__: list[str] = []
