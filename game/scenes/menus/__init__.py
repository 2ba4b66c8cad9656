"""Home, and the screens that belong to no mode."""
