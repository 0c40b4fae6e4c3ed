"""Made-up worlds and commands with exact labels."""
