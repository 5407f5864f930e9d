"""Everything that the bot stores, and the key that each record lives under."""
