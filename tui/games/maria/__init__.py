"""How Maria fills the panes."""
