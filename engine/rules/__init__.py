"""What a puzzle is, what its lines need, and how many solutions it has."""
