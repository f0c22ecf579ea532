"""The server on the full screen: a remote player's app, and the screens that only it has."""
