"""Turns records into replies. Views read, and never change anything."""
