"""The guide to WW2's Prelude."""
