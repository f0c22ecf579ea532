"""The one evaluation: what a seat knows as arrays, what is likely to follow, and who will win."""
