"""Many races between computer drivers, and their statistics. It works for any game."""
