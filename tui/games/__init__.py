"""How each game fills the panes."""
