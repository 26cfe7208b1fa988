"""The only Python that touches the page. It turns events into intents, and trees from the view into DOM."""
