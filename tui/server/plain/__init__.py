"""The server in lines of text, for screen readers and clients with no terminal."""
