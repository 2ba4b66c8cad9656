"""Kakurasu: the window and the command line."""

VERSION = "1.0.0"
