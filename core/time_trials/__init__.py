"""Time trials in Burning Rubber: one car against the clock, with records, ghost cars and medals."""
