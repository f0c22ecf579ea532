"""The deals of practice rounds: their codes, and the deal of each day."""
