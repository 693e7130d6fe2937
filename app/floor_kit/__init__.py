"""What is printed to play on a real floor: a track's poster, plan and tiles, the paper pieces, and the rules."""
