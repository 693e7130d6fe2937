"""Scenery: what stands beside a track for looks. Each painter draws round the origin, in units, at size 1."""
