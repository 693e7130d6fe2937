"""Edits of a circuit. Each returns a new one that can be saved, or raises `Refused` and says why."""
