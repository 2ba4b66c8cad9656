"""The ways to play. A mode deals the puzzles, and may judge a move before it is committed."""
