"""This package makes puzzles and proves them fair."""
