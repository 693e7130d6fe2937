"""Real circuits from CSV, GeoJSON, GPX and SVG: `source.read_source`, then `shaping.shaped`."""
