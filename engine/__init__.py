"""The rules, techniques and generator. Pure: no window, files, clock or global randomness."""
