"""This package draws what only Home shows."""
