"""Teaching a site's own wording from a few before-and-after examples. Start at teach.py."""
