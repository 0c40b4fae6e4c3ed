"""The browser console: its server, and the page in `static/`."""
