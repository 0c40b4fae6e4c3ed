"""`blockworld benchmark`: timing each interface, and holding the times to their targets."""
