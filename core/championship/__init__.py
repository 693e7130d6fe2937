"""A championship: several races of one game, for points."""
