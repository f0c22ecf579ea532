"""The server's tables: who sits where, and their files."""
