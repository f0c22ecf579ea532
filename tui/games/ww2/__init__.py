"""How WW2 fills the panes."""
