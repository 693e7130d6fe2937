"""The game screen. It knows no game: each brings its own board."""
