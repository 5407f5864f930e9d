"""How things look on the page."""
