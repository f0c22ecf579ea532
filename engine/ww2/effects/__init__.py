"""The vocabulary of things that cards do. Each effect holds its behaviour beside its text."""
