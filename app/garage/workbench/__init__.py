"""The bench that the car is built on: how it is drawn, and what the pointer does to it."""
