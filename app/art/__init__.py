"""Painters: one for each thing that is drawn, shared by every screen and every export."""
