"""A board as nodes: its cells, its sums and its rulers."""
