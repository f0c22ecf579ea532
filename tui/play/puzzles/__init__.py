"""Puzzles for one player: which comes next, and how an answer is taken and judged."""
