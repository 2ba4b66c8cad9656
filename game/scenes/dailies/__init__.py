"""The puzzles that belong to a date."""
