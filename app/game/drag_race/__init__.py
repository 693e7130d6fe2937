"""Drag Race at the table."""
