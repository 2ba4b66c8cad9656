"""Kakurasu: the window and the command line."""

VERSION = "2.0.0"
