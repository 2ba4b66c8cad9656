"""These modules draw a board as nodes: its cells, its sums and its rulers."""
