"""The server on the full screen: a remote player's stack, and the pages that only it has."""
