"""The garage, where cars are built."""
