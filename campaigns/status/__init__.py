"""Where the game stands and who it is waiting for, and what a night came to."""
