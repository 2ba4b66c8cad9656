"""These screens show a mural or a gift, which is uncovered board by board."""
