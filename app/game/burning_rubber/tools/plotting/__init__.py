"""Parts of the plotting tool: its panel, its words and its handles."""
