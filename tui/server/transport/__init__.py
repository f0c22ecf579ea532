"""SSH itself: listening, authentication, and each client's channel."""
