"""The window, its theme, and what all of its screens share."""
