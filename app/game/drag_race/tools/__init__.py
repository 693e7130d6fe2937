"""What a player answers with: stacking a plan, and going on to the next game."""
