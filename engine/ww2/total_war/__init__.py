"""The Total War expansion: its steps, its words for cards, and the cards (T1 to T34)."""
