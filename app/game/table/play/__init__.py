"""Playing a game: who is asked what, the cover, saving and the results."""
