"""What the game asks of the computer: threads, files and other programs."""
