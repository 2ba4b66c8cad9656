"""A screen as a tree of nodes. Layout, painting, pointing, focus and the tests all read it."""
