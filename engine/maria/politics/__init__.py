"""The political display: tracks, Political Cards and the bidding for them (A5, A6, A8)."""
