"""The rules of every game: no files written, no clock, no terminal.

Only what docs/scripting.md lists is public; every other name may change.
"""
