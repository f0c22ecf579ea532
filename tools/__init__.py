"""For developers: the arena, benchmarks, fitting the bots, pictures and the release check."""
