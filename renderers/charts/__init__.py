"""The pictures for /stats, /review and a group's daily message."""
