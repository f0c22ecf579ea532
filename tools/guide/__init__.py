"""Measures the guide to WW2's Prelude cards, by self-play."""
