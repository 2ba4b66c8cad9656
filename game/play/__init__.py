"""One puzzle being played: a hand makes commands, and an attempt answers them with events."""
