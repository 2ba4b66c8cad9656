"""Choosing a level or a fresh puzzle."""
