"""This package turns what devices do into actions. Nothing outside it knows a key."""
