"""The panels round the map: palette, properties, problems and status bar."""
