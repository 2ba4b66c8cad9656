"""Puzzles in pictures: blobs of ink, then digits, then numbers, then the boards among them."""
