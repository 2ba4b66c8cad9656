"""This package runs the event loop and the stack of scenes, and shows the top scene."""
