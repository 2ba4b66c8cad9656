"""The core solves, counts and runs trials on table constraints. It knows nothing of Kakurasu.

A *fact* says that one cell cannot hold one value. It is bit `cell * values + value` of an int,
so a whole position is one int, and learning more is `|`.
"""
