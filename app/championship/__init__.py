"""A championship in the window: setting it up, its standings, and what happens between its races."""
