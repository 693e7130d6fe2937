"""A car as a model that can be built from real bricks."""
