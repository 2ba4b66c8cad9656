"""These scenes show the Album and its postcards."""
