"""Road to War: our own Prelude for the advanced game."""
