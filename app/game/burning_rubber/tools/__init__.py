"""One small tool for each decision in a race."""
