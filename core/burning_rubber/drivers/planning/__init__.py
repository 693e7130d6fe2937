"""Choosing a ruler and a target before the roll, and a speed or a shift after it."""
