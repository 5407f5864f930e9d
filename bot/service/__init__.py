"""What keeps the bots running unattended: supervision, logs, health, metrics and backups."""
