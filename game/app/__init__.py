"""The event loop, the stack of scenes, and putting the top one on the window."""
