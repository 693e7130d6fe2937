"""Choosing a ruler before the roll, and a speed or a shift after it."""
