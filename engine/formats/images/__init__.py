"""Puzzles in images: blobs of ink, then digits, then numbers, then the diagrams among them."""
