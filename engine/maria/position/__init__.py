"""Positions: a game as plain data, written by a save or typed by a person."""
