"""For developers: benchmarks, fitting the bots, pictures and the release check."""
