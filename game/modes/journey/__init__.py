"""The Journey: chapters of puzzles whose solutions are pictures."""
