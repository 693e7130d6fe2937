"""The New race screen, and the parts of its forms."""
