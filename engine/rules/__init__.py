"""This package says what a puzzle is, what its lines need, and how many solutions it has."""
