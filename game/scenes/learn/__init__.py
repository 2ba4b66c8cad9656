"""These scenes list the lessons and teach them."""
