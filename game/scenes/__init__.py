"""The screens, grouped by mode. Each describes itself as a tree of nodes."""
