"""WW2's bots: one learned evaluation, and one search on it."""
