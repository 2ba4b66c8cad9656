"""The words of each way to play."""
