"""Circuits and strips: their designs, the geometry derived from them, and what makes one fit to race."""
