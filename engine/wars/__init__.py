"""The war after a practice round, played out by bots, and what the player's cards did in it."""
