"""Making puzzles that are proved fair."""
