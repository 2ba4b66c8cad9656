"""This package puts hints into words. Start with `slides.py`."""
