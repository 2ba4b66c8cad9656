"""The Journey: its chapters, and playing a picture."""
