"""These modules make colours, type and sprites, and put them on the window, in pixels."""
