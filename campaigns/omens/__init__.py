"""Omens, which turn a hand of Cinch into the outline of a season, and the oracle.

`signs` reads the hand, `material` holds what we have written, `casting` fills its slots from the village, and `outline`
puts the three together. Nothing here changes a record.
"""
