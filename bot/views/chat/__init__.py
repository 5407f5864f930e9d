"""How things look in a chat."""
