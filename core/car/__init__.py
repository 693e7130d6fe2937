"""Car designs: the part catalogue, where parts sit, and the dice budget."""
