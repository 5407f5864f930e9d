"""What happens to a game beyond its rules: dealing, winning, challenges, rankings and help."""
