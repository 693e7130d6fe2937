"""What the pointer does on the map: one small class for each tool."""
