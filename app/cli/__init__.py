"""The commands. They load Qt only to draw."""
