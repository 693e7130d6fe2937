"""Real circuits from other programs' files, in three steps.

`readers` hand over every line in a file, `laps` finds the laps among them, and `shaping` makes one fit to race.
`source.read_source` runs the first two.
"""
