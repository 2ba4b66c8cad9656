"""The nodes that scenes are made of, and the arrangements that many of them share."""
