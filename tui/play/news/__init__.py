"""The digest: what has happened since a turn, worst first, from the typed lines of the log."""
