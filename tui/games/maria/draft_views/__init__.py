"""How each of Maria's drafts is shown, and the keys that feed it."""
