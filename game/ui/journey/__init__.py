"""The Journey's widgets: a chapter's scene, and the pictures that stand and move in it."""
