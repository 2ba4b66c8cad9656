"""This package makes a screen a tree of nodes, for layout, painting, pointing and focus."""
