"""Everything that a person or a script touches.

The whole package is private and may change. What lasts is the command line: see docs/commands.md.
"""

__all__: list[str] = []
