"""Burning Rubber on the table: its board, its tools and its animations."""
