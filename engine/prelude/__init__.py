"""The Prelude's procedure and its tension track, for any host game."""
