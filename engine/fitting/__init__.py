"""This package makes a fair puzzle of any shading, by choosing weights that fit it."""
