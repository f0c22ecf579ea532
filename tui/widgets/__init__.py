"""Panes that every game shares. Each is a function that draws plain data in a box."""
