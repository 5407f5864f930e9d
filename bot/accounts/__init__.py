"""Who a player is: joining and leaving groups, moderation, their data, and `/forget`."""
