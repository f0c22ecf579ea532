"""Training the nets of the bots by self-play."""
