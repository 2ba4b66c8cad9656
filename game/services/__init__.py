"""Everything that touches files, threads or the clock. No pygame."""
