"""These scenes start, play and review a saved puzzle."""
