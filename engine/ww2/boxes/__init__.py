"""Reading a box for WW2, and saying what it changes. See docs/boxes-ww2.md."""
