"""The rules of every game: no files written, no clock, no terminal.

Public are only the names that `__all__` leads to from here, as docs/scripting.md describes them.
Every other module and name is private, with or without an underscore, and may change.
"""

__all__ = ["core", "table"]
