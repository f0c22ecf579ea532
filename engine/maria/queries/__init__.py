"""Questions that a screen or a bot asks of a view. The answers use the rules' own functions."""
