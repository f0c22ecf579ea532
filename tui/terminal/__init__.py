"""The terminal: what it can show, its input and frames. Textual's private names stay in here."""
