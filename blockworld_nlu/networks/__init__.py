"""The source and location networks, their inputs and their stored form."""
