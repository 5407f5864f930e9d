"""Who a player is: sessions, groups, reminders, moderation, their data, and `/forget`."""
