"""A race told from its events: the log, the statistics and the replay's turns."""
