"""Playing: the table that all games share, and a board for each."""
