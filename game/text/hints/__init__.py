"""Hints in words. `slides.py` is the way in."""
