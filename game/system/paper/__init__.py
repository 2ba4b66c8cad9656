"""Puzzles on paper: what goes on each page, and the PDF that holds it."""
