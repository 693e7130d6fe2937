"""What any game needs: steps, decisions, dice, events, and the match that runs them. It knows no game."""
