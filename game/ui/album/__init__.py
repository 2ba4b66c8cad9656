"""This package draws the Album: its book, its photos, the awards' emblems and postcards."""
