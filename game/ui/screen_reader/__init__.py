"""This package shows each screen to a screen reader, through AccessKit. No scene knows of it."""
