"""Quartermaster General WW2, with its Prelude. Rule numbers are those of docs/rules."""
