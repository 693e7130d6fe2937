"""The shapes that a circuit stands for. They are derived from the design, and never saved."""
