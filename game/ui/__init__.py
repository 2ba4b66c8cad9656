"""Drawing, input and sound. Nothing here changes a board or a save."""
