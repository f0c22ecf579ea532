"""The advanced game: its edition, its changes of side and its ways to win (parts A and D)."""
