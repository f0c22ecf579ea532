"""Positions: the game at a turn boundary, in its own terms. See docs/positions.md."""
