"""Computer drivers, and the chances that they and the hints rest on.

A turn has up to 384 × 384 pairs of plans, which is too many to play one by one. So everything is numbered, and whole
arrays of numbers are looked up in tables at once. A thing of several parts is numbered as digits are: `a * count + b`.

- plan: an index into `PLANS`. Every six neighbours stack the same set of three pyramids.
- effect: an index into `EFFECTS`, the ways that one pair of pyramids sends the two drivers.
- script: a turn's three effects, top first. Many pairs of plans share a script, so each script is played only once.
- spot: one driver's square and size. A position is both drivers' spots, or an ending.
- hand: a row with 1 for each of the twelve pyramids that is unused.
- race key: all of two hands that bears on one driver's progress, as bits: its own greens, then the other's blues.

`payoffs` goes from plans to scripts to positions, and has `lookahead` value each position with the hands that remain.
"""
