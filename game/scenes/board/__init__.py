"""What the scenes with a board share."""
