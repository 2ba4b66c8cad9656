"""The Expedition: an arcade run with a lantern, charms, a stall and doors."""
