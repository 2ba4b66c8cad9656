"""One reader for every text form of a puzzle. `text.read_puzzles` is the way in."""
