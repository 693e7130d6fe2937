"""The window and the commands of Floor It."""
