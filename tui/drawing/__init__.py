"""Drawing on a grid of cells, in the roles of a theme."""
