"""These scenes let the player choose a level or a fresh puzzle."""
