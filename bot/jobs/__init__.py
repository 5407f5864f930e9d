"""What the bot does unasked, through a queue in the store that every process works on."""
