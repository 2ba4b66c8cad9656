"""A dashboard stands around the board, and shows whatever the run's rules put at stake."""
