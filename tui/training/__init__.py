"""Lessons that are played on the table screen."""
