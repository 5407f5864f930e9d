"""Rankings, streaks and statistics."""
