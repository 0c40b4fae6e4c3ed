"""The `blockworld` program."""
