"""How a car's body moves over the track, what it meets, and where there is room for it."""
