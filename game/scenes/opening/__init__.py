"""Bringing a puzzle in from elsewhere."""
