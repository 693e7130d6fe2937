"""Whether a circuit is fit to race, and what to say if it is not."""
