"""Parts of the plotting tool: its panel, words, keys, handles, art and verdict."""
