"""How saved items are written out, checked and merged."""
