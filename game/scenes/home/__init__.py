"""This package has Home, and the screen behind its Puzzles door."""
