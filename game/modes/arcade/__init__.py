"""The Arcade's runs: one board after another, under the rules of a mode."""
