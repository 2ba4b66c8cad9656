"""A lesson is an idea, a worked example, a position to prove it on, and practice without end."""
