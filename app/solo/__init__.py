"""Playing alone: the way to the challenges and the time trials."""
