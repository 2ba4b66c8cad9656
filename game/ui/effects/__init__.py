"""Decoration that flies over the whole window. It starts from events, and holds no information."""
