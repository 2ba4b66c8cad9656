"""Puzzles coming in and going out. `notation` writes them, and `text` and `pictures` read them."""
