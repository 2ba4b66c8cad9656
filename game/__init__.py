"""Kakurasu: the window and the command line."""

VERSION = "3.0.0"
