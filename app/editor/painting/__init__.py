"""Painters for the map: the drawing while it changes, and the marks over it."""
