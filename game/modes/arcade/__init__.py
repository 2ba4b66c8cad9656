"""Rush, Daily Rush and Survival: one board after another, for a score."""
