"""Giving designs to a friend: one as text, or several as a pack; and taking them in without overwriting anything."""
