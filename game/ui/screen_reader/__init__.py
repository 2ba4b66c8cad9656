"""The tree of nodes for a screen reader, through AccessKit. No scene knows of it."""
