"""The table and its blocks: data, files, the speaker's view and physics."""
