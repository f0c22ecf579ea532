"""Why one answer to a decision is better than another, in a player's words."""
