"""The two papers' systems, as baselines. Nothing that serves a command imports them."""
