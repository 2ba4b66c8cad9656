"""Devices in, actions out. Nothing outside this package knows a key."""
