"""This package works out what the player has earned for the Album: awards and tiles."""
