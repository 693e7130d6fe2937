"""The people who play: their colours, and what is remembered of them from game to game."""
