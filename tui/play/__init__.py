"""The flow of a game, for the screen and plain text, at home and on a server. It draws nothing."""
