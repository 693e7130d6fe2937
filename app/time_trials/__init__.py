"""Time trials: choosing one, driving it against a ghost car, and its records."""
