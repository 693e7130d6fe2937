"""What every editor shares: a design that is open, its file, its undo history, and the gallery that it came from."""
