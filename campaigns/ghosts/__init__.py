"""Ghosts in the full game: guilds that play the story for themselves, through the same actions as people."""
