"""The public corpora, read into the product's own frame."""
