"""The track editor: circuits for Burning Rubber and strips for Drag Race."""
