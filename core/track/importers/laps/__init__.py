"""Finds the laps among a file's lines, whatever its format. `finding.laps_in` is the way in."""
