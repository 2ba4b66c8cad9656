"""This package reads images: blobs of ink, then digits, then numbers, then diagrams."""
