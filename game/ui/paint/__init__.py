"""Colours, type and sprites, and putting them on the window. Sizes here are in pixels."""
