"""The command line. It imports pygame only when a window is needed."""
