"""The event loop and the stack of scenes."""
