"""The Journey is a series of chapters, whose puzzles uncover pictures."""
