"""Decisions with one clearly best answer: the shipped ones, and a player's own mistakes."""
