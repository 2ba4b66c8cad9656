"""This package writes puzzles (`notation`), and reads them from `text` and from `images`."""
