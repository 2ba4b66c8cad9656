"""The Studio is where a player makes a drawing, and sends it as a gift."""
