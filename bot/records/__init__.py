"""What the bot stores, and the key of each record. A mode keeps its own in its module."""
