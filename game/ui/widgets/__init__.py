"""Widgets are the nodes that scenes are made of, and the arrangements that many share."""
