"""The engine holds the rules, techniques and generator. It has no window, files or clock."""
