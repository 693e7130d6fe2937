"""The legal builds, for the lab's search for the best car."""
