"""What the game knows and decides, with no pygame and no I/O."""
