"""The first screen, and the ways from it to all the others."""
