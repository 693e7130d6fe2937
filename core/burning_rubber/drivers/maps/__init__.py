"""What a driver knows of the road, as arrays."""
