"""This package shows the Journey's chapters."""
