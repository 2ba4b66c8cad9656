"""This package holds the techniques that people use, and the hints and ratings built on them."""
