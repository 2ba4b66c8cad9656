"""What a player has done and chosen, and the figures that follow from it. All in memory."""
