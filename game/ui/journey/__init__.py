"""These widgets draw a chapter's scenery, and the pictures that stand and move in it."""
