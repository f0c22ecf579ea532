"""The state and logic of a move under way. Screens and plain text show it and feed it."""
