"""Puzzles as text. `notation` writes them, and `text.read_puzzles` reads every form."""
